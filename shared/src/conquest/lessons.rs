//! The lessons of a guided first match. Each is learned by giving its order, in any order.

use super::Order;
use strum_macros::IntoStaticStr;

#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Lesson {
    Move,
    Build,
    Train,
    EndTurn,
    Queue,
    Fortify,
    Harvest,
    Attack,
    Research,
    /// It lasts to the end of the match.
    Conquer,
}

impl Lesson {
    pub const ALL: [Self; 10] = [
        Self::Move,
        Self::Build,
        Self::Train,
        Self::EndTurn,
        Self::Queue,
        Self::Harvest,
        Self::Fortify,
        Self::Research,
        Self::Attack,
        Self::Conquer,
    ];

    pub fn id(self) -> &'static str {
        self.into()
    }

    /// The first that a player's `orders` have not taught, and its number from 1.
    pub fn after<'a>(orders: impl Iterator<Item = &'a Order> + Clone) -> (u32, Self) {
        let is_new = |&(_, lesson): &(u32, Self)| !orders.clone().any(|order| lesson.is_learned_by(order));
        (1..).zip(Self::ALL).find(is_new).unwrap_or((Self::ALL.len() as u32, Self::Conquer))
    }

    fn is_learned_by(self, order: &Order) -> bool {
        match (self, order) {
            (Self::Harvest, Order::Build { building, .. } | Order::Queue { build: Some(building), .. }) => {
                building.as_ref() == "harvester"
            }
            (Self::Move, Order::Move { .. } | Order::Queue { .. })
            | (Self::Build, Order::Build { .. } | Order::Queue { build: Some(_), .. })
            | (Self::Train, Order::Train { .. } | Order::QueueTraining { .. })
            | (Self::EndTurn, Order::EndTurn {})
            | (Self::Queue, Order::Queue { .. })
            | (Self::Fortify, Order::Fortify { .. } | Order::Rest { .. })
            | (Self::Attack, Order::Attack { .. } | Order::Raze { .. })
            | (Self::Research, Order::Research { .. }) => true,
            _ => false,
        }
    }
}
