//! A map generator: one island for each seat. The host checks each map, and asks again when one breaks a rule.

mod cities;
mod land;

use elc_plugin_sdk::options::Options;
use elc_plugin_sdk::worldgen::{Outcome, Plugin, Request};
use elc_plugin_sdk::worldgen_tools::{blank_map, grid_of};

struct Settings {
    roughness: i32,
}

fn settings(options: &mut Options) -> Settings {
    Settings { roughness: options.integer("roughness", "Roughness", "How ragged the coasts are.", 0, 100, 50) }
}

struct Islands;

impl Plugin for Islands {
    fn options_schema() -> String {
        Options::describe(settings).0
    }

    fn default_options() -> String {
        Options::describe(settings).1
    }

    fn generate(request: Request) -> Outcome {
        let Settings { roughness } = settings(&mut Options::load(&request.options_json));
        let grid = grid_of(&request);
        let mut map = blank_map(grid);
        let starts = land::spread_starts(grid, request.player_count);
        land::raise_land(&request, grid, &mut map.terrain, &starts, roughness);
        match cities::Settler::new(&request, grid, &mut map).settle(&starts) {
            Some(()) => Outcome::Done(map),
            None => Outcome::Retry("A start has no room for its cities.".into()),
        }
    }
}

elc_plugin_sdk::export_worldgen!(Islands);
