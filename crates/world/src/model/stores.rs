//! What hangs under a helicopter's wings.

/// The weapons that are left. The default is the usual load.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stores {
    /// From left to right.
    pub pylons: [Pylon; 4],
    /// The Stingers on the left and right wingtips: up to two each.
    pub wingtips: [u8; 2],
}

/// What one pylon carries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pylon {
    /// Nothing.
    Bare,
    /// A rack, with up to four missiles.
    Missiles(u8),
    /// A pod, with up to nineteen rockets.
    Rockets(u8),
}

/// One thing that may be carried. Every number counts from 0, and the highest is fired first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the fields are places in `Stores`")]
pub enum Store {
    Rack { pylon: u8 },
    Missile { pylon: u8, rail: u8 },
    Pod { pylon: u8 },
    Rocket { pylon: u8, tube: u8 },
    Stinger { wing: u8, rail: u8 },
}

impl Default for Stores {
    fn default() -> Self {
        let (outer, inner) = (Pylon::Rockets(19), Pylon::Missiles(4));
        Self { pylons: [outer, inner, inner, outer], wingtips: [2; 2] }
    }
}

impl Stores {
    /// Whether something is still there.
    pub fn holds(&self, store: Store) -> bool {
        let on = |pylon: u8| self.pylons.get(usize::from(pylon)).copied().unwrap_or(Pylon::Bare);
        match store {
            Store::Rack { pylon } => matches!(on(pylon), Pylon::Missiles(_)),
            Store::Missile { pylon, rail } => {
                matches!(on(pylon), Pylon::Missiles(left) if rail < left)
            }
            Store::Pod { pylon } => matches!(on(pylon), Pylon::Rockets(_)),
            Store::Rocket { pylon, tube } => {
                matches!(on(pylon), Pylon::Rockets(left) if tube < left)
            }
            Store::Stinger { wing, rail } => {
                self.wingtips.get(usize::from(wing)).is_some_and(|&left| rail < left)
            }
        }
    }
}
