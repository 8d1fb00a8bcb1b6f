//! Metal, crystal and supply: what a seat has, gets and can afford.

use super::{Building, BuildingKind, ConquestTables, Medium, OrderRejection, Perk, Price, Purpose, Research, Role};
use super::{Survey, Tile, UnitKind, UnitStats};
use crate::basics::ResearchId;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Supply {
    /// By units, also those in training.
    pub used: u32,
    pub limit: u32,
}

impl Supply {
    pub fn free(self) -> u32 {
        self.limit.saturating_sub(self.used)
    }
}

impl ConquestTables {
    /// Research makes only fighters stronger. Health is rounded down.
    pub fn stats_of(&self, kind: &UnitKind, researched: &[ResearchId], perks: &[Perk]) -> UnitStats {
        let research = researched.iter().map(|id| &self.research[id]).filter(|_| kind.role == Role::Fighter);
        let count = |perk| perks.iter().filter(|&&it| it == perk).count() as u32;
        let percent =
            research.clone().map(|it| it.health_percent).sum::<u32>() + count(Perk::Vigour) * self.rules.vigour_percent;
        UnitStats {
            health: kind.stats.health * (100 + percent) / 100,
            attack: kind.stats.attack + research.map(|it| it.attack).sum::<u32>() + count(Perk::Strike),
            moves: kind.stats.moves + count(Perk::Swift),
            ..kind.stats
        }
    }
}

impl Survey<'_> {
    pub fn tier(&self) -> u32 {
        1 + self.outlook.realm.researched.iter().filter(|id| self.tables().research[*id].raises_tier).count() as u32
    }

    pub fn supply(&self) -> Supply {
        let tables = self.tables();
        let kinds = self.outlook.troops.iter().map(|troop| &tables.units[&troop.unit.kind]);
        let coming = self.outlook.realm.training.iter().map(|it| &tables.units[&it.kind]);
        let built = self.own_buildings().filter(|it| it.is_finished()).map(|it| tables.buildings[&it.kind].feeds);
        Supply {
            used: kinds.clone().map(|kind| kind.supply).chain(coming.map(|it| it.supply * (1 + it.twins))).sum(),
            limit: built.chain(kinds.map(|kind| kind.feeds)).sum::<u32>().min(tables.rules.max_supply),
        }
    }

    /// What an untended harvester yields on a tile.
    pub fn crystal_under(&self, tile: Tile) -> u32 {
        let rules = self.tables().rules;
        match self.chart.get(tile) {
            _ if tile.is_pentagon() => rules.vent_crystal,
            Some(terrain) if terrain.rich => rules.rich_crystal,
            _ => rules.plain_crystal,
        }
    }

    /// What one of the seat's buildings gives each turn.
    pub fn yield_of(&self, building: &Building) -> Price {
        let kind = &self.tables().buildings[&building.kind];
        if !building.is_finished() {
            return Price::default();
        }
        let mut yields = kind.yields;
        if kind.purpose == Purpose::Harvester {
            let mut here = self.outlook.troops.iter().filter(|troop| troop.unit.tile == building.tile);
            let is_tended = here.any(|troop| self.role(&troop.unit) == Role::Worker);
            yields.crystal +=
                self.crystal_under(building.tile) + u32::from(is_tended) * self.tables().rules.tended_crystal;
        }
        yields
    }

    pub fn income(&self) -> Price {
        let add = |sum: Price, it: Price| Price { metal: sum.metal + it.metal, crystal: sum.crystal + it.crystal };
        self.own_buildings().map(|building| self.yield_of(building)).fold(Price::default(), add)
    }

    pub fn can_pay(&self, price: Price) -> Result<(), OrderRejection> {
        let stock = self.outlook.realm.stock;
        match (price.metal.saturating_sub(stock.metal), price.crystal.saturating_sub(stock.crystal)) {
            (0, 0) => Ok(()),
            (0, missing) => Err(OrderRejection::Crystal { missing }),
            (missing, _) => Err(OrderRejection::Metal { missing }),
        }
    }

    pub(super) fn can_feed(&self, supply: u32) -> Result<(), OrderRejection> {
        let Supply { used, limit } = self.supply();
        let missing = (used + supply).saturating_sub(limit);
        if missing == 0 { Ok(()) } else { Err(OrderRejection::Supply { missing }) }
    }

    fn has_tier(&self, tier: u32) -> Result<(), OrderRejection> {
        if self.tier() >= tier { Ok(()) } else { Err(OrderRejection::Tier { tier }) }
    }

    /// Whether `kind` may stand on an explored tile, whatever it costs. A vent can be harvested anywhere.
    pub fn suits(&self, kind: &BuildingKind, tile: Tile) -> Result<(), OrderRejection> {
        if self.building(tile).is_some() {
            return Err(OrderRejection::Built);
        }
        if !self.chart.get(tile).is_some_and(|terrain| kind.ground.is(tile, terrain)) {
            return Err(OrderRejection::Ground);
        }
        let tiles = self.tables().rules.territory;
        let near = self.globe().within(tile, tiles).iter().filter_map(|&it| self.building(it));
        let mut settlements = near.filter(|it| self.purpose(it) == Purpose::Settlement);
        match kind.purpose {
            Purpose::Settlement => settlements.next().map_or(Ok(()), |_| Err(OrderRejection::Crowded { tiles })),
            Purpose::Harvester if tile.is_pentagon() => Ok(()),
            _ if settlements.any(|it| it.owner == Some(self.seat()) && it.is_finished()) => Ok(()),
            _ => Err(OrderRejection::Outside { tiles }),
        }
    }

    /// Whether the building on `tile` could ever train `kind`.
    pub fn trains(&self, tile: Tile, kind: &UnitKind) -> Result<(), OrderRejection> {
        let own = self.building(tile).filter(|it| it.owner == Some(self.seat()) && it.is_finished());
        own.filter(|it| self.purpose(it).trains()).ok_or(OrderRejection::CannotTrain)?;
        let mut around = self.globe().neighbours(tile).iter().filter_map(|&it| self.chart.get(it));
        let can_launch = kind.stats.medium != Medium::Sea || around.any(|terrain| terrain.is_sea());
        if can_launch { Ok(()) } else { Err(OrderRejection::NoShore) }
    }

    pub fn can_train(&self, tile: Tile, kind: &UnitKind) -> Result<(), OrderRejection> {
        self.trains(tile, kind)?;
        self.has_tier(kind.tier)?;
        self.outlook.realm.training_at(tile).map_or(Ok(()), |_| Err(OrderRejection::Training))?;
        // A source of supply can be trained however little is left, as long as more is to be had.
        if kind.feeds < kind.supply || self.supply().used + kind.supply > self.tables().rules.max_supply {
            self.can_feed(kind.supply * (1 + kind.twins))?;
        }
        self.can_pay(kind.price)
    }

    pub fn can_research(&self, research: &Research) -> Result<(), OrderRejection> {
        let realm = &self.outlook.realm;
        if realm.researched.contains(&research.id) {
            return Err(OrderRejection::Researched);
        }
        self.has_tier(research.tier)?;
        realm.study.as_ref().map_or(Ok(()), |_| Err(OrderRejection::Researching))?;
        self.can_pay(research.price)
    }
}
