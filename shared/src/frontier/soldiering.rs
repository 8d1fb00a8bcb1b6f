//! One citizen's side of a party fight: what they take into it, what it costs them, and what they bring back.

use super::{JobRejection, Worker};
use crate::basics::{Dice, EnemyId, HeroId, Instant, ItemId, Lot, PrayerId, Refusal};
use crate::belongings::Virtue;
use crate::city::Boon;
use crate::ledger::{Sink, Source, Transfer, TransferRejection};
use crate::parties::{
    AllyState, Dungeon, Encounter, Gains, Haunt, Loadout, Melee, Member, PartySetup, UNHURT, VeteranRejection,
};
use crate::trades::Halt;
use crate::training::Discipline;
use std::collections::BTreeSet;

/// A fight that is over, for one ally.
pub(super) struct Aftermath<'a> {
    pub setup: &'a PartySetup,
    pub melee: &'a Melee,
    pub ally: u8,
    /// Among all of the party's.
    pub number: u64,
}

impl Worker<'_, '_> {
    /// Both may be chosen before the bank has any.
    pub fn choose_provisions(&mut self, food: Option<ItemId>, remedy: Option<ItemId>) -> Result<(), Refusal> {
        let has = |item: &ItemId, virtue| self.tables.catalogue.ware(item).is_some_and(|it| it.virtue == Some(virtue));
        if food.as_ref().is_some_and(|food| !has(food, Virtue::Food)) {
            return Err(VeteranRejection::NotFood.into());
        }
        if remedy.as_ref().is_some_and(|remedy| !has(remedy, Virtue::Healing)) {
            return Err(VeteranRejection::NotARemedy.into());
        }
        let veteran = &mut self.citizen.veteran;
        let sated = if food == veteran.food { veteran.sated } else { 0 };
        (veteran.food, veteran.sated, veteran.remedy) = (food, sated, remedy);
        Ok(())
    }

    pub fn choose_prayers(&mut self, mut prayers: Vec<PrayerId>) -> Result<(), Refusal> {
        let (tables, discipline) = (self.tables.parties, Discipline::Prayer);
        let mut named = BTreeSet::new();
        prayers.retain(|prayer| named.insert(prayer.clone()));
        if prayers.len() > tables.camp.most_prayers as usize {
            return Err(VeteranRejection::TooManyPrayers { max: tables.camp.most_prayers }.into());
        }
        for id in &prayers {
            let level = tables.prayers.get(id).ok_or(VeteranRejection::UnknownPrayer)?.level;
            if self.citizen.level(self.citizen.hero, discipline, self.tables.training) < level {
                return Err(JobRejection::Unskilled { discipline, level }.into());
            }
        }
        self.citizen.veteran.prayers = prayers;
        Ok(())
    }

    /// As things stand. A prayer is said if the points reach for it and for those chosen before it.
    pub fn loadout(&self, hero: HeroId) -> Loadout {
        let (tables, veteran, hand) = (self.tables.parties, &self.citizen.veteran, self.citizen.hands.get(&hero));
        let (level, banked) = (
            |discipline| self.citizen.level(hero, discipline, self.tables.training),
            |it| self.books.count(self.own(), it),
        );
        let remedy = veteran.remedy.as_ref().filter(|remedy| banked(remedy) > 0);
        let (mut prayers, mut points) = (Vec::new(), veteran.prayer_points);
        for prayer in veteran.prayers.iter().map(|id| &tables.prayers[id]) {
            if let Some(left) =
                points.checked_sub(prayer.points.into()).filter(|_| prayer.level <= level(Discipline::Prayer))
            {
                prayers.push(prayer.id.clone());
                points = left;
            }
        }
        Loadout {
            hero: Some(hero),
            race: hand.and_then(|hand| hand.race.clone()),
            trade: Some(self.citizen.trade.clone()),
            level: level(Discipline::Combat),
            gear: hand.into_iter().flat_map(|hand| &hand.gear).chain(self.draught()).chain(remedy).cloned().collect(),
            prayers,
            arrows: banked(&tables.arrows).min(tables.growth.quiver.into()) as u32,
        }
    }

    /// The chosen potion of Combat, while there is any of it.
    fn draught(&self) -> Option<&ItemId> {
        let chosen = self.citizen.potions.get(&Discipline::Combat);
        chosen.filter(|it| self.citizen.flasks.contains_key(it) || self.books.count(self.own(), it) > 0)
    }

    /// With the townsfolk that they would hire, and with one at least against a boss.
    pub fn setup_alone(&self, hero: HeroId, enemy: &EnemyId) -> Option<PartySetup> {
        let (loadouts, tables) = (vec![self.loadout(hero)], self.tables.parties);
        let hirelings = self.citizen.veteran.hirelings.max(tables.is_boss(enemy).into());
        self.tables.quartermaster().setup(self.tables.encounter(enemy, &loadouts)?, loadouts, hirelings)
    }

    /// Pays for the potion and the prayers of one fight.
    pub(super) fn set_out(&mut self, hero: HeroId, loadout: &Loadout) -> Result<(), TransferRejection> {
        if let Some(draught) = self.draught().cloned() {
            let is_new = !self.citizen.flasks.contains_key(&draught);
            self.sip(&draught)?;
            self.citizen.report.note_used(&draught, is_new.into());
        }
        let tables = self.tables.parties;
        let points: u64 = loadout.prayers.iter().map(|id| u64::from(tables.prayers[id].points)).sum();
        if points > 0 {
            self.citizen.veteran.prayer_points -= points;
            let xp = points * u64::from(tables.camp.xp_a_prayer_point);
            self.citizen.earn(hero, Discipline::Prayer, xp, self.tables.training);
        }
        Ok(())
    }

    /// Pays for the health potion and the arrows that an ally has used so far.
    pub(super) fn restock(&mut self, loadout: &Loadout, state: &AllyState) -> Result<(), TransferRejection> {
        let is_remedy =
            |it: &&ItemId| self.tables.catalogue.ware(it).is_some_and(|it| it.virtue == Some(Virtue::Healing));
        if let Some(remedy) = loadout.gear.last().filter(|_| state.has_drunk).filter(is_remedy) {
            self.use_up(remedy, 1)?;
        }
        self.use_up(&self.tables.parties.arrows, (loadout.arrows - state.arrows).into())
    }

    /// As many of them as the bank still has.
    fn use_up(&mut self, item: &ItemId, count: u64) -> Result<(), TransferRejection> {
        if count > 0 {
            let count = count.min(self.books.count(self.own(), item));
            self.books.transfer([Transfer::items(self.own(), Sink::Fights, item, count)])?;
            self.citizen.report.note_used(item, count);
        }
        Ok(())
    }

    /// What the chosen food is worth, while there is any of it.
    pub(super) fn meals_at_hand(&self) -> u32 {
        let veteran = &self.citizen.veteran;
        let food = veteran.food.as_ref().filter(|food| veteran.sated > 0 || self.books.count(self.own(), food) > 0);
        food.and_then(|food| self.tables.catalogue.ware(food)).map_or(0, |ware| ware.power)
    }

    /// Eats what it takes to mend `wounds`, and begins to rest.
    pub(super) fn rest(&mut self, member: &mut Member, wounds: u32, now: Instant) -> Result<(), TransferRejection> {
        let (meals, veteran) = (self.meals_at_hand(), &self.citizen.veteran);
        let is_lacking = |food: &&ItemId| veteran.sated < wounds && self.books.count(self.own(), food) > 0;
        if let Some(food) = veteran.food.as_ref().filter(is_lacking).cloned() {
            self.use_up(&food, 1)?;
            self.citizen.veteran.sated += UNHURT;
        }
        self.citizen.veteran.sated = self.citizen.veteran.sated.saturating_sub(wounds);
        member.rest(wounds, now, self.tables.parties.rest_ticks(wounds, meals));
        member.is_fed = meals > 0;
        Ok(())
    }

    /// The food that was eaten for the `wounds` that are left still mends them later.
    pub(super) fn break_off_rest(&mut self, member: &Member, wounds: u32) {
        if member.is_fed && self.meals_at_hand() > 0 {
            self.citizen.veteran.sated += wounds;
        }
    }

    pub(super) fn fight_xp_percent(&self, hero: HeroId) -> u64 {
        self.conditions.effects.percent(Boon::Xp) + u64::from(self.charm(hero, Virtue::Learning))
    }

    /// Takes what the fight has paid, if they have won it. Unless it was a pull of a dungeon, it counts towards the job,
    /// and may end that.
    pub(super) fn come_back(
        &mut self,
        hero: HeroId,
        fight: &Aftermath,
        dice: &mut impl Dice,
    ) -> Result<Option<Gains>, TransferRejection> {
        let (tables, &Aftermath { setup, melee, ally, number }) = (self.tables.parties, fight);
        self.restock(&setup.ally(ally).loadout, melee.ally(ally))?;
        let (is_down, mut has_room) = (melee.ally(ally).health == 0, true);
        let gains = tables.xp_for(setup, melee, ally).map(|xp| Gains {
            xp: xp * self.fight_xp_percent(hero) / 100,
            marbles: 0,
            lots: tables.loot(setup, melee, (ally, number), dice),
        });
        if let Some(Gains { xp, lots, .. }) = &gains {
            self.citizen.earn(hero, Discipline::Combat, *xp, self.tables.training);
            for Lot { item, count } in lots {
                has_room &= self.stow(Source::Fights, item, *count)?;
            }
        }
        self.citizen.veteran.fights += 1;
        self.citizen.report.wins += u64::from(gains.is_some());
        self.citizen.report.knockouts += u64::from(is_down);
        if matches!(setup.encounter, Encounter::Pack { .. })
            && let Err(reason) = self.count_fight(gains.is_some(), is_down, has_room)
        {
            self.citizen.veteran.knockouts = 0;
            self.end_job(reason);
        }
        Ok(gains)
    }

    /// Fails with the reason why the job ends.
    fn count_fight(&mut self, has_won: bool, is_down: bool, has_room: bool) -> Result<(), Refusal> {
        let (Some(job), veteran) = (&mut self.citizen.job, &mut self.citizen.veteran) else { return Ok(()) };
        job.done += u64::from(has_won);
        veteran.knockouts = if is_down { veteran.knockouts + 1 } else { 0 };
        if veteran.knockouts >= self.tables.parties.camp.knockouts {
            return Err(Halt::KnockedOut { count: veteran.knockouts }.into());
        }
        if job.assignment.count.is_some_and(|count| job.done >= count) {
            return Err(Halt::Done.into());
        }
        if has_room { Ok(()) } else { Err(TransferRejection::BankFull.into()) }
    }

    /// Adds to `gains` what is left of a dungeon's pay, rounded up, once the hirelings have had theirs.
    pub(super) fn claim(
        &mut self,
        dungeon: &Dungeon,
        kept_percent: u32,
        gains: &mut Gains,
    ) -> Result<(), TransferRejection> {
        let kept = |count: u32| (u64::from(count) * u64::from(kept_percent)).div_ceil(100);
        gains.marbles = kept(dungeon.marbles);
        self.books.transfer([Transfer::marbles(Source::Fights, self.own(), gains.marbles)])?;
        self.citizen.report.marbles += gains.marbles;
        for (item, &count) in &dungeon.goods {
            self.stow(Source::Fights, item, kept(count))?;
            Lot::add_to(&mut gains.lots, item, kept(count));
        }
        Ok(())
    }
}

impl super::Tables<'_> {
    /// Those who have no area of their own match the party's worst weapon.
    pub(super) fn encounter(self, enemy: &EnemyId, loadouts: &[Loadout]) -> Option<Encounter> {
        let tier = match self.parties.haunt(self.parties.enemies.get(enemy)?)? {
            Haunt::Area(tier) => tier,
            _ => loadouts.iter().map(|loadout| self.quartermaster().weapon_tier(loadout).unwrap_or(1)).min()?,
        };
        Some(Encounter::Pack { enemy: enemy.clone(), tier })
    }
}
