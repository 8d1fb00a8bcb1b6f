//! Every way in which an operation can be refused.

use super::routes::{Route, Routes};
use crate::limits::Pace;
use shared::basics::{ProblemKind, Rejection};
use shared::endpoints::hunts::SocketRejection;
use shared::endpoints::refusals::{
    AccessRejection, BodyRejection, InputRejection, KeyRejection, RateRejection, RecordRejection, ServerRejection,
};
use shared::endpoints::server::{ErrorCatalogue, ErrorEntry};
use shared::endpoints::{Access, Method};
use shared::maze::MoveRejection;
use shared::replay::{Divergence, Unreadable};
use shared::solo::SaveRejection;
use shared::study::ScenarioError;
use shared::trades::Halt;
use std::collections::BTreeMap;

impl Route {
    pub fn id(&self) -> String {
        self.operation.name[..1].to_lowercase() + &self.operation.name[1..]
    }

    /// Its own refusals, and those that follow from its access, its path, its input and its manner.
    pub fn refusals(&self) -> Vec<ProblemKind> {
        let Self { operation, manner, takes_input, .. } = *self;
        let implied = [
            (ServerRejection::KINDS, true),
            (RateRejection::KINDS, manner.pace != Pace::Free),
            (AccessRejection::KINDS, operation.access != Access::Public),
            (RecordRejection::KINDS, operation.path.contains("{id}")),
            (KeyRejection::KINDS, manner.remembers),
            (InputRejection::KINDS, takes_input),
            (BodyRejection::KINDS, takes_input && operation.method != Method::Get),
        ];
        let implied = implied.into_iter().filter_map(|(kinds, applies)| applies.then_some(kinds));
        let kinds = operation.rejections.iter().copied().chain(implied).flatten();
        kinds.map(|&kind| (kind.code, kind)).collect::<BTreeMap<_, _>>().into_values().collect()
    }
}

impl Routes {
    pub fn catalogue(&self) -> ErrorCatalogue {
        let of_no_operation = [
            Unreadable::KINDS,
            Divergence::KINDS,
            ScenarioError::KINDS,
            MoveRejection::KINDS,
            SocketRejection::KINDS,
            Halt::KINDS,
            SaveRejection::KINDS,
        ]
        .concat()
        .into_iter()
        .map(|kind| (kind, None));
        let of_operations =
            self.0.iter().flat_map(|route| route.refusals().into_iter().map(move |kind| (kind, Some(route.id()))));
        let mut entries = BTreeMap::new();
        for (ProblemKind { code, status, detail }, operation) in of_operations.chain(of_no_operation) {
            let new = || ErrorEntry { code: code.into(), status, detail: detail.into(), operations: Vec::new() };
            entries.entry(code).or_insert_with(new).operations.extend(operation);
        }
        ErrorCatalogue { errors: entries.into_values().collect() }
    }
}
