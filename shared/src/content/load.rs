//! Reading the content from its TOML files.

use super::Content;
use crate::arena::ArenaRules;
use crate::armies::ArmyTables;
use crate::armoury::Armoury;
use crate::basics::{Curve, Faults, Position, SkillId, Table, place_in};
use crate::belongings::{GearTables, Item, Ladders};
use crate::city::{CityTables, HappeningTables};
use crate::conquest::ConquestTables;
use crate::crafting::{Craft, Recipe};
use crate::duel::{DuelRules, Monster, Skill, StatusLook};
use crate::economy::Wages;
use crate::forge::Forge;
use crate::gambling::Gambling;
use crate::gathering::FindTable;
use crate::hero::{Class, Growth, Race};
use crate::homestead::HomesteadTables;
use crate::hunts::HuntTables;
use crate::maze::MazeTables;
use crate::mine::Mine;
use crate::orders::OrderRules;
use crate::parties::PartyTables;
use crate::quests::{Achievement, Quest};
use crate::raids::RaidTables;
use crate::rolls::RollTables;
use crate::towns::{CommerceRules, Vendor};
use crate::trades::{Family, Series, TradeTables, WareTables};
use crate::world::{FieldType, HomelandRing, Map, Recovery, Stakes, Town};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use std::collections::BTreeMap;

#[derive(Debug, Clone, Copy)]
pub struct ContentFile<'a> {
    pub name: &'a str,
    pub text: &'a str,
}

/// Declares each file with the keys at its top level. `Files` holds them all, once they have been read.
macro_rules! files {
    ($($field:ident: $file:ident = $name:literal { $($key:ident: $kind:ty),* })*) => {
        pub const BUILT_IN_FILES: &[ContentFile] =
            &[$(ContentFile { name: $name, text: include_str!(concat!("../../content/", $name)) }),*];

        $(
            #[derive(Deserialize)]
            #[serde(rename_all = "camelCase")]
            struct $file { $($key: $kind),* }
        )*

        struct Files { $($field: $file),* }

        impl Files {
            /// Parses every file before it gives up on any, so that all of their faults are listed.
            fn read(files: &[ContentFile], faults: &mut Faults) -> Option<Self> {
                $(let $field = parse($name, files, faults);)*
                Some(Self { $($field: $field?),* })
            }
        }
    };
}

files! {
    races: Races = "races.toml" { races: Table<Race> }
    classes: Classes = "classes.toml" { classes: Table<Class> }
    skills: Skills = "skills.toml" { common_skills: Vec<SkillId>, skills: Table<Skill> }
    statuses: Statuses = "statuses.toml" { statuses: Table<StatusLook> }
    monsters: Monsters = "monsters.toml" { monsters: Table<Monster> }
    fields: Fields = "fields.toml" { field_types: Table<FieldType> }
    land: Land = "kingdom.toml" { start: Position, homeland: Vec<HomelandRing>, towns: Table<Town>, rows: Vec<String> }
    rules: Rules = "rules.toml" { growth: Growth, duel: DuelRules, recovery: Recovery, stakes: Stakes, wages: Wages }
    items: Items = "items.toml" { items: Table<Item> }
    gear: Gear = "gear.toml" { gear: GearTables }
    gathering: Gathering = "gathering.toml" { find_tables: Vec<FindTable> }
    recipes: Recipes = "recipes.toml" { crafts: Table<Craft>, recipes: Table<Recipe> }
    towns: Towns = "towns.toml" { vendors: Table<Vendor>, commerce: CommerceRules, ladders: Ladders }
    arena: Arena = "arena.toml" { arena: ArenaRules }
    training: Training = "training.toml" { training: Curve }
    homestead: Homestead = "homestead.toml" { homestead: HomesteadTables }
    mine: Luikach = "mine.toml" { mine: Mine }
    gambling: House = "gambling.toml" { gambling: Gambling }
    forge: Smithy = "forge.toml" { forge: Forge }
    armoury: Racks = "armoury.toml" { armoury: Armoury }
    rolls: Rolls = "rolls.toml" { rolls: RollTables }
    maze: Maze = "maze.toml" { maze: MazeTables }
    armies: Armies = "armies.toml" { armies: ArmyTables }
    hunts: Hunts = "hunts.toml" { hunts: HuntTables }
    trades: Trades = "trades.toml" { trades: TradeTables, orders: OrderRules }
    wares: Wares = "wares.toml" { series: BTreeMap<String, Series>, families: Vec<Family> }
    city: Settlement = "city.toml" { city: CityTables }
    happenings: Happenings = "happenings.toml" { happenings: HappeningTables }
    parties: Parties = "parties.toml" { parties: PartyTables }
    raids: Raids = "raids.toml" { raids: RaidTables }
    conquest: Conquest = "conquest.toml" { conquest: ConquestTables }
    quests: Quests = "quests.toml" { quests: Table<Quest>, achievements: Table<Achievement> }
}

impl Content {
    /// The content that the game comes with.
    pub fn built_in() -> Self {
        Self::read(&[]).expect("a test proves that the built-in content is sound")
    }

    /// The built-in content with `patches` in place of the files of the same name. No id may go missing, because
    /// stored heroes and duels name them.
    pub fn patched(patches: &[ContentFile]) -> Result<Self, Faults> {
        let content = Self::read(patches)?;
        let mut faults = Faults::default();
        for ((table, permanent), (_, present)) in Self::built_in().ids().into_iter().zip(content.ids()) {
            for id in permanent {
                faults.require(present.contains(&id), format_args!("{table}: the permanent id {id:?} is missing"));
            }
        }
        faults.into_result().map(|()| content)
    }

    fn read(patches: &[ContentFile]) -> Result<Self, Faults> {
        let mut faults = Faults::default();
        for ContentFile { name, .. } in patches {
            let is_known = BUILT_IN_FILES.iter().any(|file| file.name == *name);
            faults.require(is_known, format_args!("{name}: the game has no content file of this name"));
        }
        let Some(files) = Files::read(&[patches, BUILT_IN_FILES].concat(), &mut faults) else { return Err(faults) };
        let (mut content, wares) = assemble(files);
        content.complete(&wares, &mut faults);
        faults.into_result().map(|()| content)
    }
}

fn assemble(files: Files) -> (Content, WareTables) {
    let Skills { common_skills, skills } = files.skills;
    let Land { start, homeland, towns, rows } = files.land;
    let Rules { growth, duel, recovery, stakes, wages } = files.rules;
    let Recipes { crafts, recipes } = files.recipes;
    let Towns { vendors, commerce, ladders } = files.towns;
    let Quests { quests, achievements } = files.quests;
    let Wares { series, families } = files.wares;
    let content = Content {
        version: String::new(),
        races: files.races.races,
        classes: files.classes.classes,
        skills,
        common_skills,
        statuses: files.statuses.statuses,
        monsters: files.monsters.monsters,
        field_types: files.fields.field_types,
        towns,
        map: Map { start, homeland, rows },
        items: files.items.items,
        gear: files.gear.gear,
        find_tables: files.gathering.find_tables,
        crafts,
        recipes,
        vendors,
        commerce,
        ladders,
        quests,
        achievements,
        growth,
        duel,
        recovery,
        stakes,
        wages,
        arena: files.arena.arena,
        training: files.training.training,
        homestead: files.homestead.homestead,
        mine: files.mine.mine,
        gambling: files.gambling.gambling,
        forge: files.forge.forge,
        armoury: files.armoury.armoury,
        rolls: files.rolls.rolls,
        maze: files.maze.maze,
        armies: files.armies.armies,
        hunts: files.hunts.hunts,
        trades: files.trades.trades,
        orders: files.trades.orders,
        city: files.city.city,
        happenings: files.happenings.happenings,
        parties: files.parties.parties,
        raids: files.raids.raids,
        conquest: files.conquest.conquest,
    };
    (content, WareTables { series, families })
}

fn parse<T: DeserializeOwned>(name: &str, files: &[ContentFile], faults: &mut Faults) -> Option<T> {
    let text = files.iter().find(|file| file.name == name)?.text;
    let mut strays = Vec::new();
    let parsed = toml::Deserializer::parse(text)
        .and_then(|document| serde_ignored::deserialize(document, |key| strays.push(key.to_string())));
    faults.0.extend(strays.into_iter().map(|key| format!("{name}: there is no such key as {key}")));
    let note = |error: &toml::de::Error| {
        let (line, column) = place_in(text, error.span().unwrap_or_default().start);
        faults.0.push(format!("{name}, line {line}, column {column}: {}", error.message()));
    };
    parsed.inspect_err(note).ok()
}
