use elc_plugin_sdk::grid::Grid;
use elc_plugin_sdk::random::{random_below, random_between};
use elc_plugin_sdk::worldgen::{City, CityClass, CityTraits, GeneratedMap, Region, Request, Terrain};

/// The rules judge a start by what lies within this many tiles of it.
const NEAR: i32 = 12;
const REGIONS: usize = 5;
const BEGINNINGS: &[&str] = &["Ash", "Bel", "Cor", "Dun", "El", "Fen", "Gar", "Hal", "Kin", "Lor", "Mar", "Nor", "Ost"];
const ENDINGS: &[&str] = &["bury", "by", "dale", "ford", "gate", "ham", "holm", "mere", "stead", "ton", "wick"];

fn pick(words: &[&'static str]) -> &'static str {
    words[random_below(words.len() as i32) as usize]
}

pub struct Settler<'a> {
    request: &'a Request,
    grid: Grid,
    map: &'a mut GeneratedMap,
    crowded: Vec<bool>,
}

impl<'a> Settler<'a> {
    pub fn new(request: &'a Request, grid: Grid, map: &'a mut GeneratedMap) -> Self {
        Self { request, grid, map, crowded: vec![false; grid.size()] }
    }

    fn terrain_at(&self, tile: usize) -> &'a Terrain {
        &self.request.terrain_set.terrains[self.map.terrain[tile] as usize]
    }

    /// Founds a city where there is free land, and levels ground that could not hold one.
    fn found(&mut self, tile: usize, city_class: CityClass) -> Option<usize> {
        if self.crowded[tile] || self.terrain_at(tile).depth > 0 {
            return None;
        }
        if !self.terrain_at(tile).holds_city {
            self.map.terrain[tile] = self.request.terrain_set.terrains.iter().position(|each| each.holds_city)? as u8;
        }
        self.map.cities.push(City {
            tile: tile as i32,
            name: [pick(BEGINNINGS), pick(ENDINGS)].concat(),
            city_class,
            traits: CityTraits::default(),
            industry: 1,
            population: if city_class == CityClass::Town { 5 } else { 15 },
            landmark: false,
            region: 0,
        });
        let radius = self.request.setup_params.min_city_spacing - 1;
        self.grid.within(tile, radius).for_each(|near| self.crowded[near] = true);
        Some(tile)
    }

    fn found_near(&mut self, start: usize) -> Option<usize> {
        (0..400).find_map(|tries| {
            let radius = NEAR.min(4 + tries / 20);
            let tile = self.grid.step(start, random_between(-radius, radius), random_between(-radius, radius))?;
            self.found(tile, CityClass::Town)
        })
    }

    /// A city on the shore south of a start lets its ships reach the other islands (GR-1620).
    fn found_port(&mut self, start: usize) -> Option<usize> {
        let grid = self.grid;
        let water = (1..grid.height).map_while(|dy| grid.step(start, 0, dy)).find(|&tile| self.terrain_at(tile).depth > 0)?;
        self.found(grid.step(water, 0, -1)?, CityClass::Town)
    }

    /// Five Regions from west to east. The capital of each is a Landmark, and belongs to no seat.
    fn draw_regions(&mut self) {
        let GeneratedMap { cities, regions, starts, .. } = &mut *self.map;
        let (held, count) = (starts.concat(), cities.len());
        cities.sort_by_key(|city| self.grid.x_of(city.tile as usize));
        for (rank, city) in cities.iter_mut().enumerate() {
            city.region = (rank * REGIONS / count) as i32;
            if city.region as usize >= regions.len() && !held.contains(&city.tile) {
                city.landmark = true;
                regions.push(Region { name: format!("{} March", city.name), capital: city.tile });
            }
        }
    }

    /// Every seat gets the same number of cities near it. The rest go where they favour nobody.
    pub fn settle(&mut self, starts: &[usize]) -> Option<()> {
        for &start in starts {
            self.found(start, CityClass::City)?;
            self.map.starts.push(vec![start as i32]);
        }
        for round in 1..self.request.start_cities + 4 {
            for (seat, &start) in starts.iter().enumerate() {
                let tile = self.found_near(start)?;
                if round < self.request.start_cities {
                    self.map.starts[seat].push(tile as i32);
                }
            }
        }
        for &start in starts {
            self.found_port(start);
        }
        for _ in 0..self.grid.size() * self.request.setup_params.city_density as usize / 1000 {
            let tile = random_below(self.grid.size() as i32) as usize;
            if starts.iter().all(|&start| self.grid.distance(start, tile) > NEAR) {
                self.found(tile, CityClass::Town);
            }
        }
        self.draw_regions();
        Some(())
    }
}
