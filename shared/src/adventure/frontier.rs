//! A hero at the frontier, where the kingdom's rules and the frontier's meet.

use super::{Adventurer, HeroEvent, Play};
use crate::basics::{AccountId, HeroId, Instant, Refusal, TradeId};
use crate::belongings::Parcel;
use crate::city::CityEvent;
use crate::frontier::{Citizen, DealRejection, Frontier, Muster, Worker};
use crate::ledger::{Hoard, Holder, Store, Transfer};
use crate::quests::Feat;

rejections! {
    pub enum CitizenRejection {
        Stranger = (409, "not-a-citizen", "Walk to the frontier's city and join it first."),
        Joined = (409, "already-a-citizen", "The account has joined the city already."),
        Away = (409, "not-at-city", "The hero must stand on the city's field."),
        NoTaker = (409, "taker-not-a-citizen", "That hero has not worked at the frontier."),
    }
}

/// All that a command at the frontier works on. One that is refused leaves it as it was.
#[derive(Debug, Clone)]
pub struct Outing<'a> {
    /// Its books also hold the frontier's balances.
    pub play: Play<'a>,
    pub frontier: Frontier,
    pub account: AccountId,
    /// How far its parties have been played, within the minute that the frontier has reached.
    pub now: Instant,
    /// What other heroes are to be told.
    pub letters: Vec<(HeroId, HeroEvent)>,
}

impl Adventurer {
    /// All that the kingdom knows of the frontier.
    pub fn heed(&mut self, citizen: &Citizen) {
        self.frontier_xp = Some(citizen.experience_of(self.hero.id));
        self.hero.is_in_dungeon = citizen.veteran.delver == Some(self.hero.id);
    }
}

impl Play<'_> {
    /// All that the frontier knows of the hero.
    pub fn inform(&self, citizen: &mut Citizen) {
        let hand = citizen.hands.entry(self.own.hero.id).or_default();
        (hand.brought, hand.race) = (self.own.experience.clone(), Some(self.own.hero.race.clone()));
        hand.gear = self.outfit().into_values().filter(|it| self.content.catalogue().ware(it).is_some()).collect();
    }
}

impl<'a> Outing<'a> {
    pub fn new(mut play: Play<'a>, frontier: Frontier, account: AccountId) -> Self {
        let tables = play.content.frontier();
        frontier.limit_banks(tables, &frontier.commons.conditions(tables), &mut play.books);
        Self { now: frontier.commons.city.now.into(), play, frontier, account, letters: Vec::new() }
    }

    /// Plays the parties up to `now`. That comes before any command, so that none changes what has happened in a fight.
    pub fn play_until(&mut self, now: Instant) -> Result<(), Refusal> {
        self.now = self.frontier.instant(now);
        self.mustering(|muster, _| muster.play())?;
        self.play.books.sum_up();
        Ok(())
    }

    /// Runs a rule on the parties, and tells the hero what has become of them there.
    pub fn mustering<T>(
        &mut self,
        rule: impl FnOnce(&mut Muster, AccountId) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let tables = self.play.content.frontier();
        let conditions = &self.frontier.commons.conditions(tables);
        let answer = rule(&mut self.frontier.muster(self.now, tables, &mut self.play.books, conditions), self.account)?;
        self.frontier.citizens.get(&self.account).into_iter().for_each(|citizen| self.play.own.heed(citizen));
        Ok(answer)
    }

    /// Runs a rule for the citizen, with the hero's name. If it succeeds, the player has attended to their work.
    pub fn command(&mut self, rule: impl FnOnce(&mut Worker, String) -> Result<(), Refusal>) -> Result<(), Refusal> {
        self.instruct(rule)?;
        self.mustering(|muster, account| muster.follow_job(account))
    }

    /// The same, but it is left to the caller to put the citizen into the party that their job asks for.
    pub(super) fn instruct(
        &mut self,
        rule: impl FnOnce(&mut Worker, String) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let name = self.play.own.hero.name.clone();
        let ((), citizen) = self.with_worker(|worker| rule(worker, name).map(|()| worker.attend()))?;
        self.frontier.citizens.insert(self.account, citizen);
        Ok(())
    }

    /// Asks something of the rules, as if the hero were giving a command. It must change nothing.
    pub fn consult<T>(&mut self, question: impl FnOnce(&mut Worker) -> Result<T, Refusal>) -> Result<T, Refusal> {
        self.with_worker(question).map(|(answer, _)| answer)
    }

    /// Works on a copy of the citizen, who has been told how the hero stands in the kingdom.
    fn with_worker<T>(
        &mut self,
        rule: impl FnOnce(&mut Worker) -> Result<T, Refusal>,
    ) -> Result<(T, Citizen), Refusal> {
        let mut citizen = self.frontier.citizens.get(&self.account).ok_or(CitizenRejection::Stranger)?.clone();
        citizen.hero = self.play.own.hero.id;
        self.play.inform(&mut citizen);
        let (tables, commons, books) = (self.play.content.frontier(), &mut self.frontier.commons, &mut self.play.books);
        let conditions = &commons.conditions(tables);
        let answer =
            rule(&mut Worker { tables, account: self.account, citizen: &mut citizen, commons, books, conditions })?;
        Ok((answer, citizen))
    }

    /// Lets go of the account's heroes who have retired. Retiring itself leaves the frontier alone.
    pub fn keep_only(&mut self, living: &[HeroId]) {
        let letting_go = self.with_worker(|worker| {
            worker.keep_only(living);
            Ok(())
        });
        self.frontier.citizens.extend(letting_go.map(|((), citizen)| (self.account, citizen)));
    }

    pub fn join(&mut self, trade: TradeId) -> Result<(), Refusal> {
        if self.frontier.citizens.contains_key(&self.account) {
            return Err(CitizenRejection::Joined.into());
        }
        self.play.content.trades.trades.get(&trade).ok_or(DealRejection::UnknownTrade)?;
        self.stands_in_the_city()?;
        let (hero, now) = (self.play.own.hero.id, self.frontier.commons.city.now);
        let raid_seen = self.frontier.commons.vigil.number - 1;
        self.frontier.citizens.insert(self.account, Citizen { raid_seen, ..Citizen::new(trade.clone(), hero, now) });
        self.command(|worker, name| {
            worker.bank().limit();
            worker.council().tell(CityEvent::Joined { hero, name, trade });
            Ok(())
        })
    }

    fn stands_in_the_city(&self) -> Result<(), Refusal> {
        self.play.own.hero.is_free()?;
        let is_there = self.play.own.hero.position == self.play.content.city.position;
        if is_there { Ok(()) } else { Err(CitizenRejection::Away.into()) }
    }

    pub fn hoard_of(&self, parcel: &Parcel) -> Result<Hoard, Refusal> {
        parcel.to_hoard(self.play.content.catalogue())
    }

    /// From what the hero carries into the bank.
    pub fn deposit(&mut self, parcel: &Parcel) -> Result<(), Refusal> {
        let transfers = self.crossing(parcel)?;
        self.command(|worker, _| Ok(worker.books.transfer(transfers)?))
    }

    pub fn withdraw(&mut self, parcel: &Parcel) -> Result<(), Refusal> {
        let transfers = self.crossing(parcel)?.into_iter().map(|it| Transfer { from: it.to, to: it.from, ..it });
        self.command(|worker, _| Ok(worker.books.transfer(transfers)?))
    }

    /// The transfers from the hero to the bank.
    fn crossing(&mut self, parcel: &Parcel) -> Result<Vec<Transfer>, Refusal> {
        let (Hoard { marbles, lots }, bank) = (self.hoard_of(parcel)?, Holder::Citizen(self.account, Store::Bank));
        self.stands_in_the_city()?;
        let belongings = self.play.belongings();
        let goods = lots.iter().map(|lot| belongings.outward(bank, lot));
        Ok(goods.chain([Transfer::marbles(belongings.purse(), bank, marbles)]).collect())
    }

    /// From bank to bank. The taker's citizen must be in the frontier as it was loaded.
    pub fn give(&mut self, to: HeroId, parcel: &Parcel) -> Result<(), Refusal> {
        let goods = self.hoard_of(parcel)?;
        let taker = self.frontier.citizens.iter().find(|(_, citizen)| citizen.hands.contains_key(&to));
        let taker = *taker.ok_or(CitizenRejection::NoTaker)?.0;
        self.command(|worker, _| worker.give(taker, &goods))?;
        self.play.own.journal.add(Feat::Give, None, 1);
        let (giver, Hoard { marbles, lots }) = (&self.play.own.hero, goods);
        self.letters.push((to, HeroEvent::Received { from: giver.id, name: giver.name.clone(), lots, marbles }));
        Ok(())
    }
}
