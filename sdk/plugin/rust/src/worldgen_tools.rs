//! The chores that every map generator has.

use crate::grid::Grid;
use crate::worldgen::{GeneratedMap, Request, Terrain, Topology};

/// From this far out, water is of the deepest kind (GR-1540).
const OPEN_SEA: u8 = 4;

pub fn grid_of(request: &Request) -> Grid {
    let Request { width, height, topology, .. } = *request;
    Grid { width, height, wraps_x: topology != Topology::Flat, wraps_y: topology == Topology::Torus }
}

/// A map whose layers are all 0, with no cities.
pub fn blank_map(grid: Grid) -> GeneratedMap {
    let layer = || vec![0; grid.size()];
    GeneratedMap {
        terrain: layer(),
        installations: layer(),
        edge_east: layer(),
        edge_south: layer(),
        cities: vec![],
        regions: vec![],
        starts: vec![],
        diagnostics: vec![],
    }
}

/// The index of the first terrain of the depth that GR-1540 gives to water this far from land.
pub fn water_at(terrains: &[Terrain], distance: u8) -> u8 {
    let depths = || terrains.iter().map(|terrain| terrain.depth).filter(|&depth| depth > 0);
    let wanted = match distance {
        OPEN_SEA.. => depths().max(),
        2.. if depths().any(|depth| depth == 2) => Some(2),
        _ => depths().min(),
    };
    terrains.iter().position(|terrain| Some(terrain.depth) == wanted).expect("A terrain set has water") as u8
}

/// Gives each water tile of a terrain layer the depth that its distance from land calls for (GR-1540).
pub fn set_water_depths(grid: Grid, layer: &mut [u8], terrains: &[Terrain]) {
    let mut reached: Vec<bool> = layer.iter().map(|&terrain| terrains[terrain as usize].depth == 0).collect();
    let mut ring: Vec<usize> = (0..grid.size()).filter(|&tile| reached[tile]).collect();
    let open_sea = water_at(terrains, OPEN_SEA);
    layer.iter_mut().zip(&reached).filter(|(_, &is_land)| !is_land).for_each(|(terrain, _)| *terrain = open_sea);
    for distance in 1..OPEN_SEA {
        let water = water_at(terrains, distance);
        let around = ring.iter().flat_map(|&tile| grid.within(tile, 1));
        ring = around.filter(|&tile| !std::mem::replace(&mut reached[tile], true)).collect();
        ring.iter().for_each(|&tile| layer[tile] = water);
    }
}
