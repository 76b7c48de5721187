//! One connection, which behaves as TCP does: bytes come late, and in order.

use std::{collections::VecDeque, time::Duration};

use core_sim::Pcg;
use netplay::LinkId;

use super::{HOST, Machine};

#[derive(Debug)]
pub(super) struct Cable {
    guest: usize,
    /// The host's, and the guest's.
    ends: [End; 2],
}

#[derive(Debug)]
struct End {
    machine: usize,
    /// Until the peer has done with it.
    link: Option<LinkId>,
    /// What is on its way here, and when it is due. Nothing stands for the other end's closing.
    incoming: VecDeque<(Duration, Option<Vec<u8>>)>,
}

pub(super) fn up_to(most: Duration, chance: &mut Pcg) -> Duration {
    most * (chance.draw() >> 16) / (1 << 16)
}

impl Cable {
    pub(super) fn new(guest: usize, machines: &mut [Machine]) -> Self {
        let origin = [127, 0, 0, u8::try_from(guest).unwrap()].into();
        let end = |machine: usize| End {
            machine,
            link: Some(machines[machine].peer.connect(origin)),
            incoming: VecDeque::new(),
        };
        Self { guest, ends: [HOST, guest].map(end) }
    }

    pub(super) fn is_in_use(&self) -> bool {
        self.ends.iter().any(|end| end.link.is_some())
    }

    /// The end at `machine`, and the other.
    fn ends_from(&mut self, machine: usize) -> Option<(&mut End, &mut End)> {
        let [host, guest] = &mut self.ends;
        match machine {
            HOST => Some((host, guest)),
            _ => (machine == guest.machine).then_some((guest, host)),
        }
    }

    pub(super) fn deliver(&mut self, to: usize, machines: &mut [Machine], now: Duration) {
        let is_stalled = self.ends.iter().any(|end| now < machines[end.machine].stalled_until);
        let Some((own, _)) = self.ends_from(to).filter(|_| !is_stalled) else { return };
        let Machine { peer, garble_received, received, .. } = &mut machines[to];
        let Some(link) = own.link.and_then(|id| peer.link(id)) else { return };
        while link.has_room()
            && let Some((_, packet)) = own.incoming.pop_front_if(|(due, _)| *due <= now)
        {
            let Some(mut bytes) = packet else { return link.hang_up() };
            garble_received(&mut bytes);
            *received += bytes.len();
            link.receive(&bytes);
        }
    }

    pub(super) fn collect(
        &mut self,
        from: usize,
        machines: &mut [Machine],
        now: Duration,
        chance: &mut Pcg,
    ) {
        let way = machines[self.guest].conditions;
        let Some((own, other)) = self.ends_from(from) else { return };
        let Some(id) = own.link else { return };
        let due =
            now + (way.round_trip / 2 + up_to(2 * way.jitter, chance)).saturating_sub(way.jitter);
        let Machine { peer, garble_sent, sent, .. } = &mut machines[from];
        let Some(link) = peer.link(id) else {
            own.link = None;
            return other.incoming.push_back((due, None));
        };
        let mut bytes = Vec::new();
        while !link.outgoing().is_empty() {
            bytes.extend(link.outgoing());
            link.sent(link.outgoing().len());
        }
        if !bytes.is_empty() {
            garble_sent(&mut bytes);
            *sent += bytes.len();
            other.incoming.push_back((due, Some(bytes)));
        }
    }

    pub(super) fn cut(&mut self, machine: usize, now: Duration) {
        if self.ends_from(machine).is_some() {
            self.ends.iter_mut().for_each(|end| end.incoming = [(now, None)].into());
        }
    }

    pub(super) fn inject(&mut self, from: usize, bytes: &[u8], now: Duration) {
        if let Some((_, other)) = self.ends_from(from) {
            other.incoming.push_back((now, Some(bytes.into())));
        }
    }
}
