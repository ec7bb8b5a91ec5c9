//! Short forms of what most AI players do.

use crate::ai::{
    orders, Buildable, Conduct, ConductOrder, GameInfo, Order, ProduceOrder, StackOrder, Step, StepKind, Topology, Unit,
    Verdict,
};
use crate::grid::Grid;

pub fn grid_of(info: &GameInfo) -> Grid {
    let GameInfo { width, height, topology, .. } = *info;
    Grid { width, height, wraps_x: topology != Topology::Flat, wraps_y: topology == Topology::Torus }
}

/// A step with at most one tile.
pub fn step_of(kind: StepKind, tile: Option<i32>) -> Step {
    Step { kind, tiles: tile.into_iter().collect(), unit: 0, radius: 0, what: Buildable::Road }
}

/// Gives a unit one step, unless it is already on that step: a new order would make it plan its route again.
pub fn tell(unit: &Unit, step: Step) -> Verdict {
    match unit.steps.first() {
        Some(held) if held.kind == step.kind && held.tiles == step.tiles && held.unit == step.unit => Verdict::Accepted,
        _ => orders::submit(&Order::Stack(StackOrder { unit: unit.id, steps: vec![step] })),
    }
}

/// Sets a unit's four Sanctions, unless it already has them.
pub fn sanction(unit: &Unit, engage: i32, seize: bool, pursue: i32, withdraw: i32) -> Verdict {
    let held = &unit.conduct;
    if (held.engage, held.seize, held.pursue, held.withdraw) == (engage, seize, pursue, withdraw) {
        return Verdict::Accepted;
    }
    let conduct = Conduct { engage, seize, pursue, withdraw, role: held.role, stance: held.stance };
    orders::submit(&Order::Conduct(ConductOrder { unit: unit.id, conduct }))
}

pub fn produce(city: i32, unit_type: i32) -> Verdict {
    orders::submit(&Order::Produce(ProduceOrder { city, unit_type, repeat: false }))
}
