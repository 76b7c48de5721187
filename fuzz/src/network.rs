//! A host and a guest, one of which is sent whatever bytes.

use std::{sync::LazyLock, time::Duration};

use chickens_sim::{Command, Draft, Level, Pos};
use core_sim::Simulation;
use miniz_oxide::{deflate::compress_to_vec, inflate::decompress_to_vec};
use netplay::{LinkId, Name, Options, Peer, Phase};

const HOST: usize = 0;
const GUEST: usize = 1;
/// The first byte of a piece of a parcel.
const PIECE: u8 = 4;
const GREETING_LEN: usize = 18;

/// The rounds after which the two are greeting each other, in the lobby, playing, and done.
const MOMENTS: [u32; 4] = [0, 3, 9, 30];

static LEVEL: LazyLock<Level> = LazyLock::new(|| {
    let text = "chickens 1\nlevel\nplayers 3\ngoal most-home\ntime 0:02
        :c-s-E d-E g-E\n:  |\n:. x
        c = supply stock 9\nd = supply duck stock 9\ng = supply goose stock 9
        s = switch to w for duck";
    Level::new(text.parse::<Draft>().unwrap()).unwrap()
});

struct Pair {
    ends: [(Peer, LinkId); 2],
    now: Duration,
}

impl Pair {
    fn new() -> Self {
        let mut options = Options::new(Name::default());
        (options.bot_budget, options.code) = (0, "corn".into());
        let mut host = Peer::hosting(LEVEL.clone(), options, [0; 32]).unwrap();
        host.replace_with_computer(2.try_into().unwrap()).unwrap();
        let ends = [host, Peer::joining(Name::default(), "corn")].map(|mut peer| {
            let link = peer.connect([127, 0, 0, 1].into());
            (peer, link)
        });
        Self { ends, now: Duration::ZERO }
    }

    fn deliver(&mut self, to: usize, bytes: &[u8]) {
        let (peer, id) = &mut self.ends[to];
        if let Some(link) = peer.link(*id) {
            link.receive(bytes);
        }
    }

    /// A frame of each, in which both play along. Gives what each was sent.
    fn round(&mut self) -> [Vec<u8>; 2] {
        self.now += Duration::from_millis(150);
        [HOST, GUEST].map(|to| {
            let ((peer, id), mut bytes) = (&mut self.ends[1 - to], Vec::new());
            if *peer.phase() == Phase::Lobby {
                peer.set_ready(true);
            }
            let _ = peer.command(Command::Switch(Pos::new(1, 0)));
            peer.advance(self.now, &mut ());
            while let Some(link) = peer.link(*id).filter(|link| !link.outgoing().is_empty()) {
                bytes.extend(link.outgoing());
                link.sent(link.outgoing().len());
            }
            self.deliver(to, &bytes);
            bytes
        })
    }
}

/// The first byte says who is sent the rest (bit 0), when (bits 1 and 2), and whether it is the
/// contents of a parcel (bit 3) or else the stream itself.
pub fn check(input: &[u8]) {
    let Some((&how, bytes)) = input.split_first() else { return };
    let (mut pair, how) = (Pair::new(), usize::from(how));
    for _ in 0..MOMENTS[how >> 1 & 3] {
        pair.round();
    }
    if how & 8 == 0 {
        pair.deliver(how & 1, bytes);
    } else {
        pair.deliver(GUEST, &parcel(bytes));
    }
    for _ in 0..6 {
        pair.round();
    }

    for (peer, _) in &mut pair.ends {
        let notices = std::iter::from_fn(|| peer.take_notice());
        let mut texts: Vec<_> = notices.map(|notice| notice.to_string()).collect();
        texts.extend(peer.lobby().and_then(|lobby| Some(lobby.obstacle()?.to_string())));
        if let Phase::Over(ending) = peer.phase() {
            texts.push(ending.to_string());
        }
        assert!(!texts.concat().contains(char::is_control));
    }
    // Whatever the guest sent, the host's replay is true.
    let (host, _) = &pair.ends[HOST];
    if let Some((game, replay)) = host.game().zip(host.replay()) {
        let Ok(replayed) = replay.play(game.level(), &mut ());
        assert_eq!(replayed.digest(), game.digest());
    }
}

fn parcel(contents: &[u8]) -> Vec<u8> {
    let piece = |bytes: &[u8], is_last: bool| {
        let length = u8::try_from(bytes.len()).unwrap();
        [&[length + 3, 0, PIECE, length], bytes, &[is_last.into()]].concat()
    };
    let packed = compress_to_vec(contents, 0);
    packed.chunks(250).flat_map(|bytes| piece(bytes, false)).chain(piece(&[], true)).collect()
}

/// Inputs for [`check`], from a real match and a return to it.
pub fn samples() -> Vec<Vec<u8>> {
    let (mut pair, mut samples) = (Pair::new(), Vec::new());
    let rounds: Vec<_> = (0..MOMENTS[3]).map(|_| pair.round()).collect();
    for (moment, first) in (0..).zip([0, MOMENTS[1], MOMENTS[2], MOMENTS[3] - 12]) {
        for to in [HOST, GUEST] {
            let sent = rounds[first as usize..][..12].iter().flat_map(|sent| &sent[to]);
            let how = moment << 1 | u8::from(to == GUEST);
            samples.push([how].iter().chain(sent).copied().collect());
        }
    }

    let mut guest = Peer::resuming(&pair.ends[GUEST].0.ticket_to("").unwrap());
    pair.ends[HOST].1 = pair.ends[HOST].0.connect([127, 0, 0, 1].into());
    let link = guest.connect([127, 0, 0, 1].into());
    pair.ends[GUEST] = (guest, link);
    let stream: Vec<_> = (0..3).flat_map(|_| pair.round()[GUEST].clone()).collect();
    let mut rest = &stream[GREETING_LEN..];
    while let Some((length, after)) = rest.split_first_chunk() {
        let message;
        (message, rest) = after.split_at(u16::from_le_bytes(*length).into());
        if let [PIECE, 251, _, _, packed @ .., _] | [PIECE, _, packed @ .., _] = message {
            samples.push([vec![8 | 1 << 1], decompress_to_vec(packed).unwrap()].concat());
        }
    }
    samples
}
