//! The messages of a live hunt's socket. docs/hunts.md describes the exchange.

use super::{Fray, HuntCommand};
use crate::basics::Problem;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Input {
    /// The sender's own, by which the answer is known.
    pub number: u32,
    pub tick: u32,
    pub command: HuntCommand,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum ToServer {
    /// A browser cannot set a header on a socket, and an address must hold no credential.
    Hello {
        token: String,
    },
    Input(Input),
    /// Keeps the hunt running, and asks how far ahead the sender is.
    Ping {
        tick: u32,
    },
    Pause,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Taken {
    pub number: u32,
    pub command: HuntCommand,
}

/// All that it takes to play a tick as the server did. The rolls are those of the past, and tell nothing of the next.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct TickReport {
    pub tick: u32,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub taken: Vec<Taken>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rolls: Vec<u32>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum ToClient {
    Start {
        fray: Box<Fray>,
    },
    Tick(TickReport),
    /// With no number, the message could not be read.
    Refused {
        number: Option<u32>,
        problem: Box<Problem>,
    },
    /// `tick` is the server's, when the ping that said `sent` arrived.
    Pong {
        sent: u32,
        tick: u32,
    },
    /// The acknowledgement: every command that was taken before this tick is stored.
    Saved {
        tick: u32,
    },
    /// The last message. With no problem, the hunt is over or was paused on request.
    Stopped {
        problem: Option<Box<Problem>>,
    },
}
