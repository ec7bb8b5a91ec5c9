//! An AI player: it builds units that take cities, and sends each to the nearest city that it has seen.

use std::cell::RefCell;

use elc_plugin_sdk::ai::{view, Ending, GameInfo, Plugin, StepKind, UnitFlags};
use elc_plugin_sdk::ai_tools::{grid_of, produce, sanction, step_of, tell};
use elc_plugin_sdk::host::{log, Level};
use elc_plugin_sdk::options::Options;

fn caution(options: &mut Options) -> i32 {
    options.integer("caution", "Caution", "The ‰ chance to win at which units attack.", 0, 1000, 500)
}

#[derive(Default)]
struct Rusher {
    caution: i32,
    game: Option<GameInfo>,
    /// All that this AI remembers. Whatever it needs from turn to turn must go through `serialize` and `restore`.
    units_ordered: i32,
}

thread_local!(static RUSHER: RefCell<Rusher> = RefCell::default());

fn captures(game: &GameInfo, unit_type: i32) -> bool {
    game.unit_types[unit_type as usize].unit_flags.contains(UnitFlags::CAPTURE)
}

/// The cheapest unit that a city can build and that can take another, or -1.
fn cheapest_captor(game: &GameInfo, city: i32) -> i32 {
    let choices = view::build_options(city).into_iter().filter(|choice| captures(game, choice.unit_type));
    choices.min_by_key(|choice| choice.price).map_or(-1, |choice| choice.unit_type)
}

impl Rusher {
    fn play(&mut self) {
        let game = self.game.as_ref().expect("The game has started");
        let grid = grid_of(game);
        let board = view::read_board();
        for own in board.own_cities.iter().filter(|own| own.price == 0) {
            produce(own.city.tile, cheapest_captor(game, own.city.tile));
            self.units_ordered += 1;
        }
        for unit in board.units.iter().filter(|unit| captures(game, unit.unit_type)) {
            let cities = board.other_cities.iter().map(|city| city.tile);
            let prize = cities.min_by_key(|&tile| grid.distance(unit.tile as usize, tile as usize));
            sanction(unit, self.caution, true, 2, 0);
            tell(unit, step_of(if prize.is_some() { StepKind::Attack } else { StepKind::Survey }, prize));
        }
    }
}

impl Plugin for Rusher {
    fn options_schema() -> String {
        Options::describe(caution).0
    }

    fn default_options() -> String {
        Options::describe(caution).1
    }

    fn create(options_json: String) {
        RUSHER.with_borrow_mut(|me| me.caution = caution(&mut Options::load(&options_json)));
    }

    fn start_game(info: GameInfo) {
        RUSHER.with_borrow_mut(|me| me.game = Some(info));
    }

    fn prepare_orders() {
        RUSHER.with_borrow_mut(Rusher::play);
    }

    fn game_over(ending: Ending) {
        RUSHER.with_borrow(|me| {
            let has_won = me.game.as_ref().is_some_and(|game| game.seat == ending.winner);
            let outcome = if has_won { "Won" } else { "Lost" };
            log::write(Level::Info, &format!("{outcome}, having ordered {} units.", me.units_ordered));
        });
    }

    fn serialize() -> Vec<u8> {
        RUSHER.with_borrow(|me| me.units_ordered.to_le_bytes().to_vec())
    }

    fn restore(saved: Vec<u8>) {
        RUSHER.with_borrow_mut(|me| me.units_ordered = saved.try_into().map_or(0, i32::from_le_bytes));
    }
}

elc_plugin_sdk::export_ai!(Rusher);
