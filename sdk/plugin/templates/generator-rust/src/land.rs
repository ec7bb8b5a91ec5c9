use elc_plugin_sdk::grid::Grid;
use elc_plugin_sdk::random::{random_below, random_between};
use elc_plugin_sdk::worldgen::Request;
use elc_plugin_sdk::worldgen_tools::{set_water_depths, water_at};

/// One tile for each seat, in one or two rows.
pub fn spread_starts(grid: Grid, seats: i32) -> Vec<usize> {
    let rows = if seats > 2 { 2 } else { 1 };
    let start = |seat: i32| {
        let row = seat % rows;
        let columns = (seats + rows - 1 - row) / rows;
        let x = (2 * (seat / rows) + 1) * grid.width / (2 * columns);
        let y = (2 * row + 1) * grid.height / (2 * rows);
        grid.tile_at(x + random_between(-1, 1), y + random_between(-1, 1)).unwrap()
    };
    (0..seats).map(start).collect()
}

/// Smooth values from 0 to 255, blended between random ones about `scale` tiles apart. They wrap both ways.
fn noise(grid: Grid, scale: i32) -> Vec<i32> {
    let (width, height) = ((grid.width / scale).max(2), (grid.height / scale).max(2));
    let knots = Grid { width, height, wraps_x: true, wraps_y: true };
    let values: Vec<i32> = (0..knots.size()).map(|_| random_below(256)).collect();
    let blend = |tile| {
        let x = 16 * grid.x_of(tile) * width / grid.width;
        let y = 16 * grid.y_of(tile) * height / grid.height;
        let knot = |dx, dy| values[knots.tile_at(x / 16 + dx, y / 16 + dy).unwrap()];
        let row = |dy| (16 - x % 16) * knot(0, dy) + (x % 16) * knot(1, dy);
        ((16 - y % 16) * row(0) + (y % 16) * row(1)) / 256
    };
    (0..grid.size()).map(blend).collect()
}

/// The tiles nearest to a start, give or take some noise, become land of the requested mix.
pub fn raise_land(request: &Request, grid: Grid, layer: &mut [u8], starts: &[usize], roughness: i32) {
    let terrains = &request.terrain_set.terrains;
    let reach = (grid.height / 6).max(8);
    let raggedness = noise(grid, reach);
    let mut land: Vec<usize> = (0..grid.size()).collect();
    land.sort_by_cached_key(|&tile| {
        let squared = |&start: &usize| grid.delta_x(tile, start).pow(2) + grid.delta_y(tile, start).pow(2);
        let nearest = f64::from(starts.iter().map(squared).min().unwrap()).sqrt();
        (128.0 * nearest) as i32 + raggedness[tile] * roughness * reach / 100
    });
    land.truncate((grid.size() as u64 * request.setup_params.land_ratio as u64 / 1000) as usize);

    let climate = noise(grid, 5);
    land.sort_by_key(|&tile| climate[tile]);
    layer.fill(water_at(terrains, 1));
    let shares = &request.terrain_set.mixes[request.setup_params.terrain_mix as usize].shares;
    let mut percent = 0;
    for (terrain, &share) in shares.iter().enumerate() {
        let first = percent * land.len() / 100;
        percent += usize::from(share);
        land[first..percent * land.len() / 100].iter().for_each(|&tile| layer[tile] = terrain as u8);
    }
    set_water_depths(grid, layer, terrains);
}
