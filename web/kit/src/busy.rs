//! Doing one thing at a time, so that an impatient second press sends nothing.

use leptos::prelude::*;
use leptos::task::spawn_local;

#[derive(Clone, Copy, Default)]
pub struct Busy(RwSignal<bool>);

impl Busy {
    pub fn get(self) -> bool {
        self.0.get()
    }

    /// Starts `work`, unless some is under way.
    pub fn run<F: Future<Output = ()> + 'static>(self, work: impl FnOnce() -> F) {
        if self.0.try_get_untracked() == Some(false) {
            self.0.set(true);
            let work = work();
            spawn_local(async move {
                work.await;
                self.0.try_set(false);
            });
        }
    }
}
