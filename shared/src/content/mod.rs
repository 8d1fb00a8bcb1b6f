//! All of the game's tables together. The server loads them and hands them to the client.

mod check;
mod check_forge;
mod check_frontier;
mod check_goods;
mod check_places;
mod check_war;
mod hunters;
mod load;

pub use load::{BUILT_IN_FILES, ContentFile};

use crate::arena::ArenaRules;
use crate::armies::ArmyTables;
use crate::armoury::Armoury;
use crate::basics::{Curve, Grade, Position, SkillId, Stats, Table};
use crate::belongings::{Catalogue, GearTables, Item, Ladders, Outfit};
use crate::city::{CityTables, HappeningTables};
use crate::conquest::ConquestTables;
use crate::crafting::{Craft, Recipe};
use crate::duel::{DuelRules, Fighter, Identity, Monster, Setup, Skill, StatusLook};
use crate::economy::{Economy, Wages};
use crate::forge::Forge;
use crate::frontier;
use crate::gambling::Gambling;
use crate::gathering::FindTable;
use crate::hero::{Class, Growth, Hero, Race};
use crate::homestead::HomesteadTables;
use crate::hunts::HuntTables;
use crate::maze::MazeTables;
use crate::mine::Mine;
use crate::orders::OrderRules;
use crate::parties::PartyTables;
use crate::quests::{Achievement, Quest};
use crate::raids::RaidTables;
use crate::rolls::{RollTables, Roller};
use crate::towns::{CommerceRules, Market, TownRejection, Vendor};
use crate::trades::TradeTables;
use crate::world::{FieldType, Kingdom, Map, Recovery, Stakes, Town};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Content {
    /// The content version, which changes whenever a seed might roll something else.
    pub version: String,
    #[schema(value_type = Vec<Race>)]
    pub races: Table<Race>,
    #[schema(value_type = Vec<Class>)]
    pub classes: Table<Class>,
    /// The actions of heroes and of monsters.
    #[schema(value_type = Vec<Skill>)]
    pub skills: Table<Skill>,
    /// The skills that every hero has beside those of the class.
    pub common_skills: Vec<SkillId>,
    #[schema(value_type = Vec<StatusLook>)]
    pub statuses: Table<StatusLook>,
    #[schema(value_type = Vec<Monster>)]
    pub monsters: Table<Monster>,
    #[schema(value_type = Vec<FieldType>)]
    pub field_types: Table<FieldType>,
    #[schema(value_type = Vec<Town>)]
    pub towns: Table<Town>,
    pub map: Map,
    /// Goods, potions, the smiths' pieces and the frontier's goods. A generated piece is not listed: its id spells it out.
    #[schema(value_type = Vec<Item>)]
    pub items: Table<Item>,
    pub gear: GearTables,
    pub find_tables: Vec<FindTable>,
    #[schema(value_type = Vec<Craft>)]
    pub crafts: Table<Craft>,
    #[schema(value_type = Vec<Recipe>)]
    pub recipes: Table<Recipe>,
    #[schema(value_type = Vec<Vendor>)]
    pub vendors: Table<Vendor>,
    pub commerce: CommerceRules,
    pub ladders: Ladders,
    /// In the order in which they come.
    #[schema(value_type = Vec<Quest>)]
    pub quests: Table<Quest>,
    #[schema(value_type = Vec<Achievement>)]
    pub achievements: Table<Achievement>,
    pub growth: Growth,
    pub duel: DuelRules,
    pub recovery: Recovery,
    pub stakes: Stakes,
    pub wages: Wages,
    pub arena: ArenaRules,
    pub training: Curve,
    pub homestead: HomesteadTables,
    pub mine: Mine,
    pub gambling: Gambling,
    pub forge: Forge,
    pub armoury: Armoury,
    pub rolls: RollTables,
    pub maze: MazeTables,
    pub armies: ArmyTables,
    pub hunts: HuntTables,
    pub trades: TradeTables,
    pub orders: OrderRules,
    pub city: CityTables,
    pub happenings: HappeningTables,
    pub parties: PartyTables,
    pub raids: RaidTables,
    pub conquest: ConquestTables,
}

impl Content {
    pub fn kingdom(&self) -> Kingdom<'_> {
        Kingdom { map: &self.map, field_types: &self.field_types, towns: &self.towns }
    }

    pub fn catalogue(&self) -> Catalogue<'_> {
        Catalogue { items: &self.items, gear: &self.gear }
    }

    pub fn economy(&self) -> Economy<'_> {
        let Self {
            items,
            gear,
            recipes,
            find_tables,
            monsters,
            vendors,
            ladders,
            wages,
            homestead,
            mine,
            gambling,
            forge,
            hunts,
            ..
        } = self;
        let (kingdom, commerce) = (self.kingdom(), self.commerce);
        Economy {
            items,
            gear,
            recipes,
            find_tables,
            monsters,
            vendors,
            ladders,
            kingdom,
            commerce,
            wages,
            homestead,
            mine,
            gambling,
            forge,
            lairs: &hunts.lairs,
            frontier: self.frontier(),
        }
    }

    pub fn frontier(&self) -> frontier::Tables<'_> {
        let Self { trades, city, happenings, parties, raids, training, .. } = self;
        frontier::Tables {
            trades,
            orders: self.orders,
            city,
            happenings,
            parties,
            raids,
            training,
            catalogue: self.catalogue(),
        }
    }

    pub fn roller(&self) -> Roller<'_> {
        let Self { version, races, classes, growth, gear, armoury, forge, rolls, maze, armies, .. } = self;
        Roller { version, races, classes, growth, gear, armoury, forge, rolls, maze, armies }
    }

    /// The market of the town at `position`.
    pub fn market(&self, position: Position) -> Result<Market<'_>, TownRejection> {
        let town = self.kingdom().town_at(position).ok_or(TownRejection::NotInTown)?;
        Ok(Market { town, vendors: &self.vendors, rules: self.commerce })
    }

    pub fn stats_of(&self, hero: &Hero, outfit: &Outfit) -> Stats {
        self.growth.stats(&self.races[&hero.race], &self.classes[&hero.class], self.growth.curve.level(hero.xp))
            + self.catalogue().stats_of(outfit.values())
    }

    /// The class's skills, and then those that every hero has.
    pub fn kit<'a>(&'a self, class: &'a Class) -> impl Iterator<Item = &'a Skill> {
        class.skills.iter().chain(&self.common_skills).map(|id| &self.skills[id])
    }

    /// A build at full health, with no potions.
    pub fn fighter(&self, name: &str, (race, class): (&Race, &Class), level: u32, outfit: &Outfit) -> Fighter {
        let stats = self.growth.stats(race, class, level) + self.catalogue().stats_of(outfit.values());
        Fighter {
            identity: Identity::Hero { name: name.into(), race: race.id.clone(), class: class.id.clone() },
            level,
            stats,
            health: stats.health,
            profile: race.profile,
            actions: self.kit(class).map(|skill| skill.action(0)).collect(),
            flasks: Vec::new(),
            gear: outfit.values().cloned().collect(),
        }
    }

    /// A build in a plain set of one grade, or in nothing.
    pub fn plain_fighter(&self, name: &str, build: (&Race, &Class), level: u32, gear: Option<Grade>) -> Fighter {
        let outfit = gear.map(|grade| self.gear.plain_set(grade, build.1.main_stat));
        self.fighter(name, build, level, &outfit.unwrap_or_default())
    }

    /// A duel that is fought on no field.
    pub fn setup(&self, fighters: [Fighter; 2]) -> Setup {
        Setup { rules: self.duel, fighters, scenery: "town".into() }
    }

    /// Every race with every class.
    pub fn builds(&self) -> impl Iterator<Item = (&Race, &Class)> {
        self.races.iter().flat_map(|race| self.classes.iter().map(move |class| (race, class)))
    }

    /// The id of every row, with the name of its table.
    pub fn ids(&self) -> Vec<(&'static str, Vec<&str>)> {
        let tables = [
            ("races", self.races.ids().collect()),
            ("classes", self.classes.ids().collect()),
            ("skills", self.skills.ids().collect()),
            ("statuses", self.statuses.ids().collect()),
            ("monsters", self.monsters.ids().collect()),
            ("fieldTypes", self.field_types.ids().collect()),
            ("towns", self.towns.ids().collect()),
            ("items", self.items.ids().collect()),
            ("forms", self.gear.forms.ids().collect()),
            ("materials", self.gear.materials.ids().collect()),
            ("crafts", self.crafts.ids().collect()),
            ("recipes", self.recipes.ids().collect()),
            ("vendors", self.vendors.ids().collect()),
            ("quests", self.quests.ids().collect()),
            ("achievements", self.achievements.ids().collect()),
            ("buildings", self.homestead.buildings.ids().collect()),
            ("crops", self.homestead.orchard.crops.ids().collect()),
            ("entrances", self.mine.entrances.ids().collect()),
            ("shafts", self.mine.shafts.ids().collect()),
            ("styles", self.armoury.styles.ids().collect()),
            ("traits", self.rolls.traits.ids().collect()),
            ("lairs", self.hunts.lairs.ids().collect()),
            ("creatures", self.hunts.creatures().map(|creature| creature.id.as_ref()).collect()),
            ("abilities", self.hunts.abilities().map(|ability| ability.id.as_ref()).collect()),
            ("trades", self.trades.trades.ids().collect()),
            ("ranks", self.city.ranks.ids().collect()),
            ("cityBuildings", self.city.buildings.ids().collect()),
            ("seasons", self.happenings.seasons.ids().collect()),
            ("happenings", self.happenings.all().map(|(_, happening)| happening.id.as_ref()).collect()),
            ("knacks", self.parties.knacks().map(|knack| knack.id.as_ref()).collect()),
            ("onslaughts", self.parties.onslaught_ids().into_iter().collect()),
            ("prayers", self.parties.prayers.ids().collect()),
            ("roles", self.parties.roles.ids().collect()),
            ("areas", self.parties.areas.ids().collect()),
            ("enemies", self.parties.enemies.ids().collect()),
            ("dungeons", self.parties.dungeons.ids().collect()),
            ("camps", self.raids.camps.iter().map(AsRef::as_ref).collect()),
        ];
        tables.into_iter().chain(self.conquest.ids()).collect()
    }
}
