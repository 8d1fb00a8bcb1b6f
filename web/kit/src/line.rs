//! Sending commands in the order in which they were given, while an impatient second press sends nothing.

use crate::api;
use futures_util::lock::Mutex;
use shared::basics::Problem;
use shared::endpoints::Endpoint;
use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

thread_local! {
    static LINE: Rc<Mutex<()>> = Rc::default();
    /// The address and the body of each command that has no answer yet.
    static UNANSWERED: RefCell<VecDeque<(String, String)>> = const { RefCell::new(VecDeque::new()) };
}

/// Gives nothing if the same command is the last in line.
pub async fn call<E: Endpoint>(id: E::Id, input: E::Input) -> Option<Result<E::Reply, Problem>> {
    let command = (E::path(id), serde_json::to_string(&input).unwrap_or_default());
    if UNANSWERED.with_borrow(|unanswered| unanswered.back() == Some(&command)) {
        return None;
    }
    UNANSWERED.with_borrow_mut(|unanswered| unanswered.push_back(command));
    let line = LINE.with(Rc::clone);
    let _turn = line.lock().await;
    let answer = api::call::<E>(id, input).await;
    UNANSWERED.with_borrow_mut(VecDeque::pop_front);
    Some(answer)
}
