//! Choosing a level, a set of gear or a whole build.

use kit::widgets::Select;
use kit::words::name;
use kit::{content, t};
use leptos::prelude::*;
use shared::basics::{ClassId, Grade, RaceId};
use shared::belongings::Outfit;
use shared::duel::Fighter;

pub fn text(value: impl ToString) -> RwSignal<String> {
    RwSignal::new(value.to_string())
}

pub fn named(kind: &'static str, ids: impl Iterator<Item = &'static str>) -> Vec<(String, String)> {
    ids.map(|id| (id.into(), name(kind, id))).collect()
}

/// A level, and the grade of a plain set or none.
#[derive(Clone, Copy)]
pub struct Footing {
    level: RwSignal<String>,
    grade: RwSignal<String>,
}

impl Footing {
    pub fn new(level: u32) -> Self {
        Self { level: text(level), grade: text("") }
    }

    pub fn level(self) -> u32 {
        self.level.read().parse().unwrap_or(1)
    }

    pub fn grade(self) -> Option<Grade> {
        Grade::ALL.into_iter().find(|grade| *self.grade.read() == grade.letter())
    }

    pub fn view(self) -> impl IntoView {
        let levels: Vec<_> =
            (1..=content().growth.curve.top_level()).map(|level| (level.to_string(), level.to_string())).collect();
        let sets = Grade::ALL.map(|grade| (grade.letter().to_owned(), t!("lab-set", grade = grade.letter())));
        let sets: Vec<_> = [(String::new(), t!("lab-bare"))].into_iter().chain(sets).collect();
        view! {
            <Select label=t!("lab-level") options=levels value=self.level />
            <Select label=t!("lab-wearing") options=sets value=self.grade />
        }
    }
}

/// Any race and class, on some footing.
#[derive(Clone, Copy)]
pub struct AnyBuild {
    race: RwSignal<String>,
    class: RwSignal<String>,
    footing: Footing,
}

impl AnyBuild {
    /// It starts as the race and the class that stand at `place` in the content.
    pub fn new(place: usize, level: u32) -> Self {
        let nth = |ids: Vec<&str>| text(ids[place % ids.len()]);
        Self {
            race: nth(content().races.ids().collect()),
            class: nth(content().classes.ids().collect()),
            footing: Footing::new(level),
        }
    }

    pub fn contender(self) -> Contender {
        let (race, class) = (self.race.read().as_str().into(), self.class.read().as_str().into());
        let outfit =
            self.footing.grade().map(|grade| content().gear.plain_set(grade, content().classes[&class].main_stat));
        Contender { race, class, level: self.footing.level(), outfit: outfit.unwrap_or_default() }
    }

    pub fn view(self) -> impl IntoView {
        view! {
            <Select label=t!("lab-race") options=named("race", content().races.ids()) value=self.race />
            <Select label=t!("lab-class") options=named("class", content().classes.ids()) value=self.class />
            {self.footing.view()}
        }
    }
}

#[derive(Clone, PartialEq)]
pub struct Contender {
    pub race: RaceId,
    pub class: ClassId,
    pub level: u32,
    pub outfit: Outfit,
}

impl Contender {
    pub fn wearing(&self, outfit: &Outfit) -> Fighter {
        content().fighter("", (&content().races[&self.race], &content().classes[&self.class]), self.level, outfit)
    }
}
