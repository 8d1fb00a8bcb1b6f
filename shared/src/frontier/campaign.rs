//! One party's passing time: it begins a fight, is paid for it, rests, and begins the next.
//!
//! Within a minute a party touches only its own members, and adds to the stockpile. So it makes no difference how far
//! a command has played it ahead of the others.

use super::soldiering::Aftermath;
use super::{Citizen, Commons, Conditions, Tables, Worker};
use crate::basics::{AccountId, Hasher, HeroId, Instant, Refusal, Secret, SeededDice};
use crate::ledger::Books;
use crate::parties::{
    Encounter, Engagement, FightRecord, Loadout, MAX_ALLIES, Member, Party, PartyCommand, PartyOutcome, RunEnding,
    Stint, Venture,
};
use crate::raids::GO;
use std::collections::BTreeMap;

/// All of the frontier but its parties.
pub(super) struct Campaign<'a, 't> {
    pub tables: Tables<'t>,
    pub citizens: &'a mut BTreeMap<AccountId, Citizen>,
    pub commons: &'a mut Commons,
    pub books: &'a mut Books,
    pub conditions: &'a Conditions,
}

impl<'t> Campaign<'_, 't> {
    pub fn worker(&mut self, account: AccountId) -> Option<Worker<'_, 't>> {
        let Self { tables, citizens, commons, books, conditions } = self;
        Some(Worker { tables: *tables, account, citizen: citizens.get_mut(&account)?, commons, books, conditions })
    }

    pub fn play(&mut self, party: &mut Party, now: Instant) -> Result<(), Refusal> {
        loop {
            if let Some(end) = party.running().map(Engagement::ends_at) {
                if end > now {
                    break;
                }
                party.at = end;
                self.settle(party)?;
            }
            let due = party.due(self.tables.parties);
            if due > now || party.wait_at(due, self.tables.parties).is_some() || !self.begin(party, due)? {
                break;
            }
        }
        party.at = party.at.max(now);
        Ok(())
    }

    /// False if the content no longer has what the party is out for.
    fn begin(&mut self, party: &mut Party, now: Instant) -> Result<bool, Refusal> {
        let loadout = |member: &Member| Some(self.worker(member.account)?.loadout(member.hero));
        let Some(loadouts) = party.members.iter().map(loadout).collect::<Option<Vec<_>>>() else { return Ok(false) };
        let number = party.engagement.as_ref().map_or(0, |last| last.number) + 1;
        if !Self::goes_on(party, &loadouts) && !self.open_stint(party, loadouts, number, now) {
            return Ok(false);
        }
        let Some(stint) = &mut party.stint else { return Ok(false) };
        let mut looks = Vec::new();
        for (ally, member) in (0..).zip(&party.members) {
            let Some(mut worker) = self.worker(member.account) else { continue };
            worker.set_out(member.hero, &stint.setup.ally(ally).loadout)?;
            let slots = worker.citizen.veteran.slots_by_hand(stint.setup.ally(ally));
            let ticks = now.ticks_until(member.watched_until);
            looks.extend((slots > 0 && ticks > 0).then_some(PartyCommand::Watch { ally, slots, ticks }));
        }
        let (in_stint, end) = stint.begin(looks);
        party.at = now;
        party.engagement = Some(Engagement { number, in_stint, began_at: now, end, is_settled: false });
        Ok(true)
    }

    /// Whether the stint's setup serves for one more fight.
    fn goes_on(party: &Party, loadouts: &[Loadout]) -> bool {
        party.stint.as_ref().filter(|stint| !stint.is_full()).is_some_and(|Stint { setup, .. }| {
            let is_same_pull = |pull| party.run().is_some_and(|run| run.pulls == pull);
            (!matches!(setup.encounter, Encounter::Pull { pull, .. } if !is_same_pull(pull)))
                && setup.allies.len() == loadouts.len() + party.hirelings as usize
                && (0..).zip(&party.members).all(|(ally, member)| member.ally == Some(ally))
                && setup.allies.iter().filter(|ally| !ally.is_hired()).map(|ally| &ally.loadout).eq(loadouts)
        })
    }

    fn open_stint(&mut self, party: &mut Party, loadouts: Vec<Loadout>, first: u64, now: Instant) -> bool {
        let encounter = match &party.venture {
            Venture::Enemy(enemy) => self.tables.encounter(enemy, &loadouts),
            Venture::Run(run) => Some(Encounter::Pull { dungeon: run.dungeon.clone(), pull: run.pulls }),
        };
        let setup = encounter.and_then(|it| self.tables.quartermaster().setup(it, loadouts, party.hirelings));
        let Some(setup) = setup else { return false };
        party.members.iter().for_each(|member| self.close_record(party, member));
        (0..).zip(&mut party.members).for_each(|(ally, member)| member.ally = Some(ally));
        let mut secret = Hasher::new("stint");
        secret.digest(self.commons.fate.secret).number(party.id.0.cast_unsigned()).number(first);
        party.stint = Some(Stint::new(setup, Secret(secret.finish()), now.second()));
        true
    }

    fn close_record(&mut self, party: &Party, member: &Member) {
        let record = self.citizens.get(&member.account).and_then(|it| FightRecord::open(party, member, &it.veteran));
        self.commons.annals.extend(record.map(|record| (member.account, record)));
    }

    fn settle(&mut self, party: &mut Party) -> Result<(), Refusal> {
        let (tables, Party { stint: Some(stint), engagement: Some(fight), venture, members, deeds, at, .. }) =
            (self.tables, &mut *party)
        else {
            return Ok(());
        };
        (stint.fights, stint.until, fight.is_settled) = (stint.fights + 1, at.second(), true);
        let cleared = match venture {
            Venture::Run(run) => {
                run.note(fight.end.outcome == Some(PartyOutcome::Won), tables.parties);
                run.hirelings = run.hirelings.max(stint.setup.hirelings());
                (run.ending == Some(RunEnding::Cleared))
                    .then(|| (&tables.parties.dungeons[&run.dungeon], run.hirelings))
            }
            Venture::Enemy(_) => None,
        };
        let (setup, melee, number) = (&stint.setup, &fight.end, fight.number);
        let mut dice = SeededDice::new(Hasher::new("spoils").digest(stint.secret.0).number(number).finish());
        let tiers_up = tables.parties.tier_of(&setup.encounter).map_or(0, |tier| tier - 1);
        for member in members {
            let (Some(ally), Some(mut worker)) = (member.ally, self.worker(member.account)) else { continue };
            let gains = worker.come_back(member.hero, &Aftermath { setup, melee, ally, number }, &mut dice)?;
            deeds.wins += u32::from(gains.is_some());
            deeds.sabotage += u32::from(gains.is_some()) * (GO + tiers_up * tables.raids.readiness.tier_percent);
            member.gains = gains.unwrap_or_default();
            if let Some((dungeon, hirelings)) = cleared {
                worker.claim(dungeon, tables.parties.kept_percent(hirelings), &mut member.gains)?;
            }
            let wounds = tables.parties.wounds(melee.ally(ally).health, setup.ally(ally).health);
            worker.rest(member, wounds, *at)?;
        }
        self.release(party)
    }

    /// Lets go of those who have no more business in the party. A run that is over keeps its members until they have
    /// seen that, but no longer keeps them from anything.
    fn release(&mut self, party: &mut Party) -> Result<(), Refusal> {
        if party.run().is_some_and(|run| run.ending.is_some()) {
            for member in &party.members {
                self.citizens.get_mut(&member.account).into_iter().for_each(|citizen| citizen.veteran.delver = None);
            }
        }
        while let Some(member) = party.members.iter().find(|member| !self.belongs(party, member)) {
            self.dismiss(party, member.account)?;
        }
        Ok(())
    }

    pub fn belongs(&self, party: &Party, &Member { account, hero, .. }: &Member) -> bool {
        self.citizens.get(&account).is_some_and(|citizen| match &party.venture {
            Venture::Enemy(enemy) => citizen.quarry(self.commons.city.now) == Some((hero, enemy)),
            Venture::Run(_) => citizen.hands.contains_key(&hero),
        })
    }

    /// They rest first, and fight from the party's next fight on. A hireling makes room.
    pub fn enlist(&mut self, party: &mut Party, account: AccountId, hero: HeroId) -> Result<(), Refusal> {
        let (Some(mut worker), now) = (self.worker(account), party.at) else { return Ok(()) };
        let wounds = worker.citizen.veteran.wounds_at(now.second(), worker.tables.parties);
        let mut member = Member::new(account, hero);
        worker.rest(&mut member, wounds, now)?;
        member.watched_until = party.run().map_or(now, |_| now.plus_ticks(worker.tables.parties.rules.watch_ticks));
        (worker.citizen.veteran.party, worker.citizen.veteran.delver) = (Some(party.id), party.run().map(|_| hero));
        party.members.push(member);
        party.hirelings = party.hirelings.min((MAX_ALLIES - party.members.len()) as u32);
        party.stir();
        Ok(())
    }

    /// Whoever leaves in the middle of a fight keeps their wounds, pays for what they have used, and wins nothing.
    pub fn dismiss(&mut self, party: &mut Party, account: AccountId) -> Result<(), Refusal> {
        let Some(place) = party.members.iter().position(|member| member.account == account) else { return Ok(()) };
        let (member, tables, now) = (party.members.remove(place), self.tables.parties, party.at);
        self.close_record(party, &member);
        party.stir();
        let Some(mut worker) = self.worker(account) else { return Ok(()) };
        let mut wounds = member.wounds_at(now);
        worker.break_off_rest(&member, wounds);
        let fight = party.running().and_then(|_| party.fight_so_far(&mut |_, _| {}));
        if let (Some(ally), Some(fight)) = (member.ally, fight) {
            let (own, state) = (fight.setup().ally(ally), fight.melee().ally(ally));
            wounds = tables.wounds(state.health, own.health);
            worker.restock(&own.loadout, state)?;
            // It is refused only if the fight ends in this very slice.
            _ = party.command(PartyCommand::Leave { ally });
        }
        let veteran = &mut worker.citizen.veteran;
        (veteran.party, veteran.delver, veteran.wounds, veteran.wounded_at) = (None, None, wounds, Some(now.second()));
        Ok(())
    }
}
