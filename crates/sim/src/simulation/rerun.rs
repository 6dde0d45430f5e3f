//! A flight flown again from its orders.

use std::sync::Arc;

use super::Simulation;
use crate::Order;

/// A finished flight, played from its start by its crew's orders.
#[derive(Clone)]
pub struct Rerun {
    simulation: Simulation,
    orders: Arc<[Order]>,
    length: u64,
}

impl Rerun {
    /// Of all that a simulation has flown so far.
    pub fn of(flown: &Simulation) -> Self {
        let orders = flown.obeyed.as_slice().into();
        let mut rerun = Self { simulation: flown.clone(), orders, length: flown.tick() };
        rerun.rewind();
        rerun
    }

    /// Goes back to the start.
    pub fn rewind(&mut self) {
        self.simulation.restart();
        self.obey_orders();
    }

    /// Goes on for one step, unless it is over.
    pub fn step(&mut self) {
        if !self.is_over() {
            self.simulation.step();
            self.obey_orders();
        }
    }

    /// The flight, as far as it has got.
    pub fn simulation(&self) -> &Simulation {
        &self.simulation
    }

    /// How many steps the whole flight has.
    pub fn length(&self) -> u64 {
        self.length
    }

    /// Whether it has come to where the flight ended.
    pub fn is_over(&self) -> bool {
        self.simulation.tick() >= self.length
    }

    fn obey_orders(&mut self) {
        while let Some(&order) = self.orders.get(self.simulation.obeyed.len())
            && order.tick <= self.simulation.tick()
        {
            self.simulation.issue(order);
        }
    }
}
