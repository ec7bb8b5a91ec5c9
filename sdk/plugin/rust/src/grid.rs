/// Tiles by their index, which is y × width + x (GR-140, GR-190).
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    pub width: i32,
    pub height: i32,
    pub wraps_x: bool,
    pub wraps_y: bool,
}

fn along(at: i32, length: i32, wraps: bool) -> Option<i32> {
    if (0..length).contains(&at) { Some(at) } else { wraps.then(|| at.rem_euclid(length)) }
}

fn short_way(difference: i32, length: i32, wraps: bool) -> i32 {
    if !wraps || 2 * difference.abs() <= length { difference } else { difference - length * difference.signum() }
}

impl Grid {
    pub fn size(&self) -> usize {
        (self.width * self.height) as usize
    }

    pub fn x_of(&self, tile: usize) -> i32 {
        tile as i32 % self.width
    }

    pub fn y_of(&self, tile: usize) -> i32 {
        tile as i32 / self.width
    }

    /// The tile at any coordinates, taken round the sides that wrap.
    pub fn tile_at(&self, x: i32, y: i32) -> Option<usize> {
        Some((along(y, self.height, self.wraps_y)? * self.width + along(x, self.width, self.wraps_x)?) as usize)
    }

    pub fn step(&self, tile: usize, dx: i32, dy: i32) -> Option<usize> {
        self.tile_at(self.x_of(tile) + dx, self.y_of(tile) + dy)
    }

    /// Columns east from one tile to another, the short way round.
    pub fn delta_x(&self, from: usize, to: usize) -> i32 {
        short_way(self.x_of(to) - self.x_of(from), self.width, self.wraps_x)
    }

    /// Rows south from one tile to another, the short way round.
    pub fn delta_y(&self, from: usize, to: usize) -> i32 {
        short_way(self.y_of(to) - self.y_of(from), self.height, self.wraps_y)
    }

    /// The larger of the two differences, as the rules measure it.
    pub fn distance(&self, a: usize, b: usize) -> i32 {
        self.delta_x(a, b).abs().max(self.delta_y(a, b).abs())
    }

    /// The tiles within a distance of `centre`, itself included.
    pub fn within(self, centre: usize, radius: i32) -> impl Iterator<Item = usize> {
        let (x, y) = (self.x_of(centre), self.y_of(centre));
        (-radius..=radius).flat_map(move |dy| (-radius..=radius).filter_map(move |dx| self.tile_at(x + dx, y + dy)))
    }
}
