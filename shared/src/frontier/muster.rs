//! Who is in which party, and what a member does in its fight.

use super::campaign::Campaign;
use super::{Conditions, Frontier, Tables};
use crate::basics::{AccountId, HeroId, Instant, KnackId, MINUTE, PartyId, Refusal};
use crate::ledger::Books;
use crate::parties::{
    Haunt, MAX_ALLIES, Party, PartyCommand, PartyRejection, PressRejection, SLICE_TICKS, Scene, Unit, Venture,
    VeteranRejection,
};
use std::collections::{BTreeMap, BTreeSet};

/// The frontier at one instant, for a rule about parties to work on.
pub struct Muster<'a, 't> {
    pub(super) campaign: Campaign<'a, 't>,
    parties: &'a mut BTreeMap<PartyId, Party>,
    now: Instant,
}

impl Frontier {
    pub fn muster<'a, 't>(
        &'a mut self,
        now: Instant,
        tables: Tables<'t>,
        books: &'a mut Books,
        conditions: &'a Conditions,
    ) -> Muster<'a, 't> {
        let Self { commons, citizens, parties } = self;
        Muster { campaign: Campaign { tables, citizens, commons, books, conditions }, parties, now }
    }

    /// The slice that `now` falls in, kept within the minute that the frontier has reached, and no earlier than any party
    /// has been played.
    pub fn instant(&self, now: Instant) -> Instant {
        let minute = self.commons.city.now;
        let now = now.floor(SLICE_TICKS).clamp(minute.into(), minute.plus_seconds(MINUTE).into());
        self.parties.values().map(|party| party.at).fold(now, Instant::max)
    }

    pub fn party_of(&self, account: AccountId) -> Option<&Party> {
        self.parties.get(&self.citizens.get(&account)?.veteran.party?)
    }
}

impl<'a, 't> Muster<'a, 't> {
    pub fn play(&mut self) -> Result<(), Refusal> {
        self.parties.values_mut().try_for_each(|party| self.campaign.play(party, self.now))
    }

    /// The city hears what the parties have done, dungeons let go of the absent, and empty parties end.
    pub(super) fn close_minute(&mut self) -> Result<(), Refusal> {
        let (tables, campaign) = (self.campaign.tables.parties, &mut self.campaign);
        let forgotten = Instant::from(self.now.second().plus_seconds(-MINUTE * i64::from(tables.camp.absence_minutes)));
        for party in self.parties.values_mut() {
            let deeds = std::mem::take(&mut party.deeds);
            match &party.venture {
                Venture::Enemy(enemy) if deeds.wins > 0 => match tables.haunt(&tables.enemies[enemy]) {
                    Some(Haunt::Camp) => campaign.commons.vigil.add_sabotage(deeds.sabotage, campaign.tables.raids),
                    Some(Haunt::Threat(threat)) => {
                        let mut council = campaign.commons.council(campaign.tables, campaign.books);
                        (0..deeds.wins * tables.camp.goes_a_win).for_each(|_| council.quell(threat));
                    }
                    _ => {}
                },
                Venture::Enemy(_) => {}
                Venture::Run(_) => {
                    while let Some(absent) = party.members.iter().find(|member| member.watched_until <= forgotten) {
                        campaign.dismiss(party, absent.account)?;
                    }
                }
            }
        }
        self.parties.retain(|_, party| !party.members.is_empty());
        Ok(())
    }

    fn own(&mut self, account: AccountId) -> Result<(&mut Campaign<'a, 't>, &mut Party), PartyRejection> {
        let id = self.campaign.citizens.get(&account).and_then(|citizen| citizen.veteran.party);
        let party = id.and_then(|id| self.parties.get_mut(&id)).ok_or(PartyRejection::NoParty)?;
        Ok((&mut self.campaign, party))
    }

    /// Takes the citizen out of a party that their job no longer asks for, and founds one if it asks for that. A fight
    /// that is their job waits while they are in a dungeon, until its run is over.
    pub fn follow_job(&mut self, account: AccountId) -> Result<(), Refusal> {
        let now = self.campaign.commons.city.now;
        if let Ok((campaign, party)) = self.own(account) {
            let has_quarry = || campaign.citizens.get(&account).is_some_and(|citizen| citizen.quarry(now).is_some());
            let moves_on = party.run().is_some_and(|run| run.ending.is_some()) && has_quarry();
            if !moves_on && party.member(account).is_some_and(|member| campaign.belongs(party, member)) {
                return Ok(());
            }
            campaign.dismiss(party, account)?;
        }
        let citizen = self.campaign.citizens.get(&account).filter(|citizen| citizen.veteran.party.is_none());
        match citizen.and_then(|citizen| citizen.quarry(now)) {
            Some((hero, enemy)) => self.found(account, hero, Venture::Enemy(enemy.clone())),
            None => Ok(()),
        }
    }

    /// With the townsfolk that the citizen last hired.
    pub fn found(&mut self, account: AccountId, hero: HeroId, venture: Venture) -> Result<(), Refusal> {
        let id = PartyId(self.campaign.commons.last_party.0 + 1);
        let hirelings = self.campaign.citizens.get(&account).map_or(0, |citizen| citizen.veteran.hirelings);
        self.campaign.commons.last_party = id;
        self.parties.insert(id, Party { hirelings, ..Party::new(id, venture, self.now) });
        self.join(account, hero, id)
    }

    /// The party must be open to them. They leave the one that they were in.
    pub fn join(&mut self, account: AccountId, hero: HeroId, id: PartyId) -> Result<(), Refusal> {
        self.leave(account)?;
        self.campaign.enlist(self.parties.get_mut(&id).ok_or(PartyRejection::Gone)?, account, hero)
    }

    /// Nothing, if they are in none.
    pub fn leave(&mut self, account: AccountId) -> Result<(), Refusal> {
        self.own(account).map_or(Ok(()), |(campaign, party)| campaign.dismiss(party, account))
    }

    /// For their party's next fight, and for the parties that they found from now on.
    pub fn hire(&mut self, account: AccountId, hirelings: u32) -> Result<(), Refusal> {
        let players = self.own(account).map_or(1, |(_, party)| party.members.len());
        if hirelings as usize > MAX_ALLIES - players {
            return Err(PartyRejection::Full { max: MAX_ALLIES as u32 }.into());
        }
        if let Ok((_, party)) = self.own(account) {
            party.hirelings = hirelings;
            party.stir();
        }
        self.campaign.citizens.get_mut(&account).into_iter().for_each(|citizen| citizen.veteran.hirelings = hirelings);
        Ok(())
    }

    pub fn begin_run(&mut self, account: AccountId) -> Result<(), Refusal> {
        let (campaign, party) = self.own(account)?;
        let (tables, is_short_handed) = (campaign.tables.parties, party.is_short_handed(campaign.tables.parties));
        match &mut party.venture {
            Venture::Run(run) if !run.has_begun && is_short_handed => Err(PartyRejection::ShortHanded)?,
            Venture::Run(run) if !run.has_begun => run.has_begun = true,
            _ => Err(PartyRejection::NoRun)?,
        }
        party.ready_at = party.at.plus_ticks(tables.pause_ticks());
        Ok(())
    }

    /// The player is looking, for a while from now. `by_hand` replaces their choice of what is not left to auto.
    pub fn watch(&mut self, account: AccountId, by_hand: Option<BTreeSet<KnackId>>) -> Result<(), Refusal> {
        let tables = self.campaign.tables.parties;
        if by_hand.iter().flatten().any(|knack| tables.knack(knack).is_none()) {
            return Err(VeteranRejection::UnknownAbility.into());
        }
        let Some(citizen) = self.campaign.citizens.get_mut(&account) else {
            return Err(PartyRejection::NoParty.into());
        };
        by_hand.into_iter().for_each(|by_hand| citizen.veteran.by_hand = by_hand);
        let Some(party) = citizen.veteran.party.and_then(|id| self.parties.get_mut(&id)) else { return Ok(()) };
        party.watch(account, &citizen.veteran, tables);
        self.play()
    }

    /// `seen` is the fight and the tick that the player had before them.
    pub fn press(&mut self, account: AccountId, seen: (u64, Option<u32>), knack: &KnackId) -> Result<Scene, Refusal> {
        self.command(account, seen, |party, ally| {
            let knacks = party.stint.iter().flat_map(|stint| &stint.setup.ally(ally).knacks);
            let (slot, _) = (0..).zip(knacks).find(|(_, it)| it.id == *knack).ok_or(PressRejection::Unlearned)?;
            Ok(PartyCommand::Press { ally, slot })
        })
    }

    pub fn aim(&mut self, account: AccountId, fight: u64, at: Unit) -> Result<Scene, Refusal> {
        self.command(account, (fight, None), |_, ally| Ok(PartyCommand::Aim { ally, at }))
    }

    fn command(
        &mut self,
        account: AccountId,
        (fight, tick): (u64, Option<u32>),
        make: impl FnOnce(&Party, u8) -> Result<PartyCommand, PressRejection>,
    ) -> Result<Scene, Refusal> {
        let (campaign, party) = self.own(account)?;
        let running = party.running().filter(|running| running.number == fight).ok_or(PressRejection::Late)?;
        let earliest = running.began_at.ticks_until(party.at).saturating_sub(campaign.tables.parties.camp.late_ticks);
        if tick.is_some_and(|tick| tick < earliest) {
            return Err(PressRejection::Late.into());
        }
        let ally = party.member(account).and_then(|member| member.ally).ok_or(PressRejection::Down)?;
        party.command(make(party, ally)?)?;
        let scene = Scene::of(party).ok_or(PressRejection::Late)?;
        self.play().map(|()| scene)
    }
}
