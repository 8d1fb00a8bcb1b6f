//! How each trade fares in party fights, and each party in a dungeon.

use crate::basics::{Decimal, DungeonId, EnemyId, Fraction, HOUR, Hasher, HeroId, Secret, TradeId};
use crate::content::Content;
use crate::parties::{
    Dungeon, Encounter, FightingStyle, Handling, Haunt, Loadout, MAX_ALLIES, PartyFight, PartyOutcome, Sortie,
};
use crate::skirmish::TICKS_A_SECOND;
use crate::trades::MILLI;
use serde::Serialize;

/// Everyone has the level at which the place opens, their trade's weapon and its armour of that tier, and that tier's
/// cooked fish. Nobody has jewellery, potions, prayers or arrows.
#[derive(Debug, Clone, Copy)]
pub struct PartyLab<'a> {
    pub content: &'a Content,
    /// The hours of each sortie, and the fights of each pull.
    pub repeats: u32,
    pub seed: u64,
}

/// One trade's hour in one tier, as the mean over that area's races or its boss, and over the other trades as partners.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct HourFigures {
    /// `solo`, `party` or `bosses`.
    pub company: &'static str,
    pub tier: u32,
    pub trade: TradeId,
    pub xp: Decimal,
    /// That against the mean of the trades.
    pub percent_of_mean: Decimal,
    pub wins: Decimal,
    pub knockouts: Decimal,
    /// Of one fight.
    pub seconds: Decimal,
}

/// One pull, over every set of different trades of one size.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct PullFigures {
    pub dungeon: DungeonId,
    /// From 1.
    pub pull: u32,
    pub boss: Option<EnemyId>,
    pub size: u32,
    pub auto: WinRange,
    pub perfect: WinRange,
}

/// The share of the fights that the worst set of trades wins, and the best.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct WinRange {
    pub least_percent: u32,
    pub most_percent: u32,
}

impl PartyLab<'_> {
    fn loadouts(self, styles: &[&FightingStyle], level: u32, tier: u32) -> Vec<Loadout> {
        let kit = |(hero, style): (i64, &&FightingStyle)| Loadout {
            hero: Some(HeroId(hero)),
            trade: Some(style.trade.clone()),
            level,
            ..self.content.frontier().quartermaster().kit(style, tier)
        };
        (1..).zip(styles).map(kit).collect()
    }

    pub fn hours(self) -> Vec<HourFigures> {
        let (tables, mut figures) = (&self.content.parties, Vec::new());
        for (company, tier) in ["solo", "party", "bosses"]
            .into_iter()
            .flat_map(|it| (1..=tables.tiers.len() as u32).map(move |tier| (it, tier)))
        {
            let sums: Vec<_> = tables.styles.iter().map(|style| self.hour_of(style, company, tier)).collect();
            let all_xp: u64 = sums.iter().map(|[xp, ..]| xp).sum();
            let decimal = |thousandths: u64| Fraction::new(thousandths, MILLI).to_decimal();
            figures.extend(tables.styles.iter().zip(&sums).map(|(style, &[xp, wins, knockouts, seconds])| {
                HourFigures {
                    company,
                    tier,
                    trade: style.trade.clone(),
                    xp: decimal(xp),
                    percent_of_mean: Fraction::new(xp * sums.len() as u64, all_xp.max(1)).to_percent(),
                    wins: decimal(wins),
                    knockouts: decimal(knockouts),
                    seconds: decimal(seconds),
                }
            }));
        }
        figures
    }

    /// The means of the XP, the wins and the knock-outs an hour, and of a fight's seconds, all in thousandths.
    fn hour_of(self, style: &FightingStyle, company: &str, tier: u32) -> [u64; 4] {
        let (frontier, tables) = (self.content.frontier(), &self.content.parties);
        let is_met = |breed: &&_| {
            tables.haunt(breed) == Some(Haunt::Area(tier)) && tables.is_boss(&breed.id) == (company == "bosses")
        };
        let pairs = tables.styles.iter().filter(|&other| other != style).map(|other| vec![style, other]);
        let parties = if company == "solo" { vec![vec![style]] } else { pairs.collect() };
        let meals =
            frontier.catalogue.rung("meal", tier).and_then(|it| frontier.catalogue.ware(it)).map_or(0, |it| it.power);
        let (mut sums, mut sorties) = ([0; 4], 0);
        for (breed, party) in
            tables.enemies.iter().filter(is_met).flat_map(|breed| parties.iter().map(move |it| (breed, it)))
        {
            let (encounter, level) =
                (Encounter::Pack { enemy: breed.id.clone(), tier }, frontier.trades.tier(tier).level);
            let Some(setup) = frontier.quartermaster().setup(encounter, self.loadouts(party, level, tier), 0) else {
                continue;
            };
            let sortie = Sortie { tables, setup: &setup, ally: 0, meals, seed: self.seed };
            let tally = sortie.play(|tally| tally.ticks < self.repeats * HOUR as u32 * TICKS_A_SECOND);
            let [xp, wins, knockouts] = [tally.xp, MILLI * u64::from(tally.wins), MILLI * u64::from(tally.knockouts)]
                .map(|it| tally.an_hour(it));
            let seconds = Fraction::new(MILLI * u64::from(tally.fighting_ticks), tally.fights * TICKS_A_SECOND);
            sums.iter_mut()
                .zip([xp, wins, knockouts, seconds])
                .for_each(|(sum, figure)| *sum += u64::from(figure.round()));
            sorties += 1;
        }
        sums.map(|sum| sum / sorties.max(1))
    }

    pub fn pulls(self) -> Vec<PullFigures> {
        let (tables, mut figures) = (&self.content.parties, Vec::new());
        for dungeon in tables.dungeons.iter() {
            for (pull, size) in
                (0..dungeon.pulls.len() as u32).flat_map(|pull| (2..=MAX_ALLIES as u32).map(move |it| (pull, it)))
            {
                let [auto, perfect] = [Handling::Auto, Handling::Perfect].map(|it| self.wins(dungeon, pull, size, it));
                let boss = dungeon.pulls[pull as usize].enemies.iter().find(|enemy| tables.is_boss(enemy)).cloned();
                figures.push(PullFigures { dungeon: dungeon.id.clone(), pull: pull + 1, boss, size, auto, perfect });
            }
        }
        figures
    }

    fn wins(self, dungeon: &Dungeon, pull: u32, size: u32, handling: Handling) -> WinRange {
        let styles = &self.content.parties.styles;
        let sets = (0..1_u32 << styles.len().min(8)).filter(|set| set.count_ones() == size);
        let percent = |set: u32| {
            let party: Vec<_> =
                (0..8).zip(styles).filter(|(bit, _)| set >> bit & 1 == 1).map(|(_, style)| style).collect();
            let (encounter, loadouts) = (
                Encounter::Pull { dungeon: dungeon.id.clone(), pull },
                self.loadouts(&party, dungeon.level, dungeon.tier),
            );
            let setup = self.content.frontier().quartermaster().setup(encounter, loadouts, 0)?;
            let secret = |number: u32| Secret(Hasher::new("pulls").number(self.seed).number(number).finish());
            let played = (0..self.repeats).map(|number| handling.finish(PartyFight::unchained(&setup, secret(number))));
            Some(
                100 * played.filter(|fight| fight.melee().outcome == Some(PartyOutcome::Won)).count() as u32
                    / self.repeats,
            )
        };
        let percents: Vec<_> = sets.filter_map(percent).collect();
        let [least_percent, most_percent] =
            [percents.iter().min(), percents.iter().max()].map(|it| it.copied().unwrap_or(0));
        WinRange { least_percent, most_percent }
    }
}
