//! The ways in which a piece is used. Several kinds share each.

use crate::basics::{Faults, StyleId};
use serde::{Deserialize, Serialize};
use strum_macros::IntoStaticStr;
use utoipa::ToSchema;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "kebab-case")]
pub enum Family {
    Melee,
    Thrown,
    Launched,
    /// It spreads along the ground from the bearer.
    Wave,
    /// It fills a ring around the bearer.
    Aura,
}

impl Family {
    pub const ALL: [Self; 5] = [Self::Melee, Self::Thrown, Self::Launched, Self::Wave, Self::Aura];

    pub fn id(self) -> &'static str {
        self.into()
    }
}

/// What gives a shot or a wave its speed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Launch {
    /// Strength, against the piece's weight and size.
    Arm,
    /// The energy that strength stores in the piece.
    Drawn,
    /// The same energy, whatever the strength.
    Cranked,
    /// Always the same.
    Powder,
    /// The aura factor.
    Magic,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Block {
    Shield,
    Parry,
}

/// What an action does other than damage.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema, IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Support {
    /// Health, by spell.
    Heal,
    /// Stamina, by what the action costs.
    Refresh,
    /// Stamina, by spell.
    Inspire,
    /// Takes stamina, by what the action costs.
    Drain,
    /// For so many seconds. It alone comes on top of the damage.
    KnockDown,
}

impl Support {
    pub fn id(self) -> &'static str {
        self.into()
    }
}

/// armoury.toml says what each field means.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Style {
    pub id: StyleId,
    pub family: Family,
    pub tempo_percent: u32,
    #[serde(default)]
    pub heavy: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub power_permille: Option<u32>,
    #[serde(default)]
    pub pause_ms: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub beat_ms: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub flight: Option<Flight>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub arc_degrees: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub radius_hundredths: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub block: Option<Block>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub support: Option<Support>,
}
row!(Style, StyleId);

/// How a shot or a wave travels. A wave has a life, and a shot an angle.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Flight {
    pub launch: Launch,
    pub speed: u32,
    #[serde(default)]
    pub life_ms: u32,
    #[serde(default)]
    pub angle_degrees: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub range_percent: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shot_length: Option<u32>,
}

impl Style {
    /// Whether it strikes with spell, and not with damage.
    pub fn is_magic(&self) -> bool {
        self.family == Family::Aura || self.flight.is_some_and(|flight| flight.launch == Launch::Magic)
    }

    pub(super) fn check(&self, faults: &mut Faults) {
        let (id, flight) = (&self.id, self.flight);
        let flies = !matches!(self.family, Family::Melee | Family::Aura);
        faults.require(
            flies == flight.is_some(),
            format_args!("style {id}: only shots and waves have a flight, and all do"),
        );
        let has_ring = self.family != Family::Aura || self.radius_hundredths.is_some();
        faults.require(has_ring, format_args!("style {id}: an aura needs a radius"));
        let figures = [
            ("tempoPercent", Some(self.tempo_percent), 10..=400),
            ("powerPermille", self.power_permille, 1..=5000),
            ("pauseMs", Some(self.pause_ms), 0..=10_000),
            ("beatMs", self.beat_ms, 50..=5000),
            ("arcDegrees", self.arc_degrees, 1..=360),
            ("radiusHundredths", self.radius_hundredths, 1..=2000),
            ("speed", flight.map(|it| it.speed), 1..=200),
            ("lifeMs", flight.map(|it| it.life_ms), 0..=5000),
            ("angleDegrees", flight.map(|it| it.angle_degrees), 0..=90),
            ("rangePercent", flight.and_then(|it| it.range_percent), 1..=100),
            ("shotLength", flight.and_then(|it| it.shot_length), 10..=200),
        ];
        for (name, figure, range) in figures {
            figure
                .into_iter()
                .for_each(|figure| faults.within(format_args!("style {id}: {name}"), figure, range.clone()));
        }
    }
}
