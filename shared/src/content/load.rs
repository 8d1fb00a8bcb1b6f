//! Reading the content from its TOML files.

use super::Content;
use crate::basics::{Faults, Position, SkillId, Table};
use crate::duel::{DuelRules, Monster, Skill, StatusLook};
use crate::hero::{Class, Growth, Race};
use crate::world::{FieldType, Map, Recovery, Stakes, Town};
use serde::Deserialize;
use serde::de::DeserializeOwned;

#[derive(Debug, Clone, Copy)]
pub struct ContentFile<'a> {
    pub name: &'a str,
    pub text: &'a str,
}

/// Declares each file with the keys at its top level.
macro_rules! files {
    ($($file:ident = $name:literal { $($key:ident: $kind:ty),* })*) => {
        pub const BUILT_IN_FILES: &[ContentFile] =
            &[$(ContentFile { name: $name, text: include_str!(concat!("../../content/", $name)) }),*];

        $(
            #[derive(Deserialize)]
            #[serde(rename_all = "camelCase")]
            struct $file { $($key: $kind),* }

            impl $file {
                fn read(files: &[ContentFile], faults: &mut Faults) -> Option<Self> {
                    parse($name, files, faults)
                }
            }
        )*
    };
}

files! {
    Races = "races.toml" { races: Table<Race> }
    Classes = "classes.toml" { classes: Table<Class> }
    Skills = "skills.toml" { common_skills: Vec<SkillId>, skills: Table<Skill> }
    Statuses = "statuses.toml" { statuses: Table<StatusLook> }
    Monsters = "monsters.toml" { monsters: Table<Monster> }
    Fields = "fields.toml" { field_types: Table<FieldType> }
    Land = "kingdom.toml" { start: Position, towns: Table<Town>, rows: Vec<String> }
    Rules = "rules.toml" { growth: Growth, duel: DuelRules, recovery: Recovery, stakes: Stakes }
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
        let Some(content) = assemble(&[patches, BUILT_IN_FILES].concat(), &mut faults) else { return Err(faults) };
        content.check(&mut faults);
        faults.into_result().map(|()| content)
    }
}

/// Parses every file before it gives up on any, so that all of their faults are listed.
fn assemble(files: &[ContentFile], faults: &mut Faults) -> Option<Content> {
    let (races, classes) = (Races::read(files, faults), Classes::read(files, faults));
    let (skills, statuses) = (Skills::read(files, faults), Statuses::read(files, faults));
    let (monsters, fields) = (Monsters::read(files, faults), Fields::read(files, faults));
    let (land, rules) = (Land::read(files, faults), Rules::read(files, faults));
    let Skills { common_skills, skills } = skills?;
    let Land { start, towns, rows } = land?;
    let Rules { growth, duel, recovery, stakes } = rules?;
    Some(Content {
        races: races?.races,
        classes: classes?.classes,
        skills,
        common_skills,
        statuses: statuses?.statuses,
        monsters: monsters?.monsters,
        field_types: fields?.field_types,
        towns,
        map: Map { start, rows },
        growth,
        duel,
        recovery,
        stakes,
    })
}

fn parse<T: DeserializeOwned>(name: &str, files: &[ContentFile], faults: &mut Faults) -> Option<T> {
    let text = files.iter().find(|file| file.name == name)?.text;
    let mut strays = Vec::new();
    let parsed = toml::Deserializer::parse(text)
        .and_then(|document| serde_ignored::deserialize(document, |key| strays.push(key.to_string())));
    faults.0.extend(strays.into_iter().map(|key| format!("{name}: there is no such key as {key}")));
    let note = |error: &toml::de::Error| {
        let before = error.span().and_then(|span| text.get(..span.start)).unwrap_or_default();
        let (line, column) = (before.split('\n').count(), before.chars().rev().take_while(|&c| c != '\n').count() + 1);
        faults.0.push(format!("{name}, line {line}, column {column}: {}", error.message()));
    };
    parsed.inspect_err(note).ok()
}
