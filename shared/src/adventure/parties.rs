//! A hero joining and leaving the frontier's parties.

use super::{CitizenRejection, Outing};
use crate::basics::{DungeonId, KnackId, PartyId, Refusal};
use crate::frontier::{JobRejection, Rate};
use crate::parties::{FightRecord, PartyRejection, Run, Venture};
use crate::trades::{Assignment, Task};
use crate::training::Discipline;
use std::collections::BTreeSet;

impl Outing<'_> {
    /// A fight becomes the account's job, and a dungeon is entered in person.
    pub fn tag_in(&mut self, id: PartyId) -> Result<(), Refusal> {
        let hero = self.play.own.hero.id;
        let party =
            self.frontier.parties.get(&id).filter(|party| !party.members.is_empty()).ok_or(PartyRejection::Gone)?;
        party.member(self.account).map_or(Ok(()), |_| Err(PartyRejection::Inside))?;
        party.is_open()?;
        match party.venture.clone() {
            Venture::Run(run) => self.descend(&run.dungeon)?,
            Venture::Enemy(enemy) => {
                self.is_above_ground()?;
                self.instruct(|worker, _| worker.begin(Assignment { hero, task: Task::Fight { enemy }, count: None }))?;
            }
        }
        self.mustering(|muster, account| muster.join(account, hero, id))
    }

    /// With a run of their own, which others can join until it begins.
    pub fn enter_dungeon(&mut self, dungeon: DungeonId) -> Result<(), Refusal> {
        let hero = self.play.own.hero.id;
        self.descend(&dungeon)?;
        self.mustering(|muster, account| muster.found(account, hero, Venture::Run(Run::new(dungeon))))
    }

    fn descend(&mut self, dungeon: &DungeonId) -> Result<(), Refusal> {
        let level = self.play.content.parties.dungeons.get(dungeon).ok_or(PartyRejection::UnknownDungeon)?.level;
        self.is_above_ground()?;
        self.play.own.hero.is_free()?;
        self.instruct(|worker, _| {
            let discipline = Discipline::Combat;
            let is_trained = worker.citizen.level(worker.citizen.hero, discipline, worker.tables.training) >= level;
            if is_trained { Ok(()) } else { Err(JobRejection::Unskilled { discipline, level }.into()) }
        })
    }

    fn is_above_ground(&self) -> Result<(), Refusal> {
        let citizen = self.frontier.citizens.get(&self.account).ok_or(CitizenRejection::Stranger)?;
        citizen.veteran.delver.map_or(Ok(()), |_| Err(PartyRejection::Delving.into()))
    }

    /// Leaving a fight that is the job stops the job.
    pub fn leave_party(&mut self) -> Result<(), Refusal> {
        let party = self.frontier.party_of(self.account).ok_or(PartyRejection::NoParty)?;
        let fighter = party.member(self.account).filter(|_| party.run().is_none()).map(|member| member.hero);
        self.instruct(|worker, _| {
            let is_the_job = worker.citizen.job.as_ref().is_some_and(|job| Some(job.assignment.hero) == fighter);
            if is_the_job { worker.stop() } else { Ok(()) }
        })?;
        self.mustering(|muster, account| muster.leave(account).and_then(|()| muster.follow_job(account)))
    }

    /// What the hero now wears counts from the party's next fight. Looking is no command, and keeps no job going.
    pub fn watch(&mut self, by_hand: Option<BTreeSet<KnackId>>) -> Result<(), Refusal> {
        self.mustering(|muster, account| muster.watch(account, by_hand))?;
        self.frontier.citizens.get_mut(&self.account).into_iter().for_each(|citizen| self.play.inform(citizen));
        Ok(())
    }

    pub fn hire(&mut self, hirelings: u32) -> Result<(), Refusal> {
        self.consult(|_| Ok(()))?;
        self.mustering(|muster, account| muster.hire(account, hirelings))?;
        self.command(|_, _| Ok(()))
    }

    /// That of the account's job. A fight's is that of its party, once it has fought in one. It has none while
    /// it waits for a second fighter, or for the end of a dungeon.
    pub fn job_rate(&mut self) -> Option<Rate> {
        let job = self.frontier.citizens.get(&self.account)?.job.as_ref()?.rest();
        let party = self.frontier.party_of(self.account).filter(|_| matches!(job.task, Task::Fight { .. }));
        if party.is_some_and(|party| party.run().is_some() || party.is_short_handed(&self.play.content.parties)) {
            return None;
        }
        let place =
            party.and_then(|party| Some((party.stint.as_ref()?.setup.clone(), party.member(self.account)?.ally?)));
        self.consult(|worker| match place {
            Some((setup, ally)) => Ok(worker.fight_rate(&job, &setup, ally)),
            None => worker.rate(&job),
        })
        .ok()
    }

    /// The account's records that have not been stored, the newest first.
    pub fn fresh_records(&self) -> Vec<FightRecord> {
        let (party, citizen) = (self.frontier.party_of(self.account), self.frontier.citizens.get(&self.account));
        let open = party
            .zip(citizen)
            .and_then(|(party, it)| FightRecord::open(party, party.member(self.account)?, &it.veteran));
        let closed = self.frontier.commons.annals.iter().rev().filter(|(account, _)| *account == self.account);
        open.into_iter().chain(closed.map(|(_, record)| record.clone())).collect()
    }
}
