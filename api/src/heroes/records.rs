//! The state that each system keeps for a hero, as one document each. A system with no row has its default.

use crate::failure::Failure;
use crate::storage::tables::hero_record::Model;
use crate::storage::to_json;
use crate::transaction::{Transaction, put};
use serde::{Deserialize, Serialize};
use shared::adventure::Adventurer;
use shared::belongings::Rungs;
use shared::forge::Dust;
use shared::gambling::Hand;
use shared::hunts::Bounties;
use shared::mine::Digs;
use shared::quests::Journal;
use shared::towns::Receipts;
use shared::training::Experience;

/// The stored forms. A new shape is a new variant.
#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Document {
    RungsV1(Rungs),
    ReceiptsV1(Receipts),
    JournalV1(Journal),
    ExperienceV1(Experience),
    DigsV1(Digs),
    HandV1(Option<Hand>),
    DustV1(Dust),
    BountiesV1(Bounties),
}

fn documents(own: &Adventurer) -> [(&'static str, Document); 8] {
    [
        ("belongings", Document::RungsV1(own.rungs.clone())),
        ("towns", Document::ReceiptsV1(own.receipts.clone())),
        ("quests", Document::JournalV1(own.journal.clone())),
        ("training", Document::ExperienceV1(own.experience.clone())),
        ("mine", Document::DigsV1(own.digs.clone())),
        ("gambling", Document::HandV1(own.hand)),
        ("forge", Document::DustV1(own.dust)),
        ("hunts", Document::BountiesV1(own.bounties.clone())),
    ]
}

pub fn restore(own: &mut Adventurer, documents: Vec<Document>) {
    for document in documents {
        match document {
            Document::RungsV1(rungs) => own.rungs = rungs,
            Document::ReceiptsV1(receipts) => own.receipts = receipts,
            Document::JournalV1(journal) => own.journal = journal,
            Document::ExperienceV1(experience) => own.experience = experience,
            Document::DigsV1(digs) => own.digs = digs,
            Document::HandV1(hand) => own.hand = hand,
            Document::DustV1(dust) => own.dust = dust,
            Document::BountiesV1(bounties) => own.bounties = bounties,
        }
    }
}

pub async fn save(transaction: &Transaction, before: &Adventurer, after: &Adventurer) -> Result<(), Failure> {
    for ((system, new), _) in documents(after).into_iter().zip(documents(before)).filter(|(new, old)| new != old) {
        let row = Model { hero_id: after.hero.id.0, system: system.into(), document: to_json(&new)? };
        put(transaction, row).await?;
    }
    Ok(())
}
