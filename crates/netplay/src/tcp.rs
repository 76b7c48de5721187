//! The transport: TCP that never blocks.

use std::{
    io::{self, ErrorKind, Read, Write},
    net::{IpAddr, SocketAddr, TcpListener, TcpStream, ToSocketAddrs},
    thread::{self, JoinHandle},
    time::Duration,
};

use crate::{Link, LinkId, Peer, limits};

/// The port of an address that names none. It spells CHICK on a telephone.
pub const DEFAULT_PORT: u16 = 24425;
/// The wait for one address to answer.
const CONNECTING: Duration = Duration::from_secs(5);

/// A peer's sockets.
#[derive(Debug, Default)]
pub(crate) struct Tcp {
    listener: Option<TcpListener>,
    /// Looking up a name and connecting both block, so they have a thread.
    dialling: Option<JoinHandle<io::Result<TcpStream>>>,
    streams: Vec<(LinkId, TcpStream)>,
}

impl Tcp {
    /// Also gives the address at which others can reach it.
    pub(crate) fn listen(address: &str) -> io::Result<(Self, SocketAddr)> {
        let listener = TcpListener::bind(&*resolve(address)?)?;
        listener.set_nonblocking(true)?;
        let mut address = listener.local_addr()?;
        if address.ip().is_unspecified() {
            let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
            let running = interfaces.iter().filter(|it| it.is_oper_up() || it.is_loopback());
            let own = running.map(if_addrs::Interface::ip);
            address.set_ip(best_to_show(address.ip(), own));
        }
        Ok((Self { listener: Some(listener), ..Self::default() }, address))
    }

    pub(crate) const fn is_idle(&self) -> bool {
        self.streams.is_empty()
    }

    /// Makes the connections that there are to make, and delivers what has come on all of them.
    pub(crate) fn receive(&mut self, peer: &mut Peer, host: &str) {
        self.listener.take_if(|_| !peer.is_connected());
        for _ in 0..limits::STRANGERS / 2 {
            let Some(Ok((stream, _))) = self.listener.as_ref().map(TcpListener::accept) else {
                break;
            };
            // One that has broken already is no concern of the host's.
            let _ = self.adopt(stream, peer);
        }
        if let Err(why) = self.dial(peer, host) {
            peer.fail_to_connect(&why);
        }
        self.serve(peer, read);
    }

    /// Sends as much as the sockets will take.
    pub(crate) fn send(&mut self, peer: &mut Peer) {
        self.serve(peer, write);
    }

    fn dial(&mut self, peer: &mut Peer, host: &str) -> io::Result<()> {
        if let Some(thread) = self.dialling.take_if(|thread| thread.is_finished()) {
            let stream = thread.join().map_err(|_| io::Error::other("connecting failed"))??;
            self.adopt(stream, peer)?;
        } else if self.dialling.is_none() && peer.wants_link() {
            let (host, thread) = (host.to_owned(), thread::Builder::new().name("dial".into()));
            self.dialling = Some(thread.spawn(move || connect(&host))?);
        }
        Ok(())
    }

    fn adopt(&mut self, stream: TcpStream, peer: &mut Peer) -> io::Result<()> {
        stream.set_nonblocking(true)?;
        stream.set_nodelay(true)?;
        self.streams.push((peer.connect(stream.peer_addr()?.ip()), stream));
        Ok(())
    }

    /// Also closes the connections that the peer has done with.
    fn serve(&mut self, peer: &mut Peer, work: fn(&mut TcpStream, &mut Link) -> io::Result<()>) {
        self.streams.retain_mut(|(id, stream)| {
            let Some(link) = peer.link(*id) else { return false };
            let failure = work(stream, link).err().map(|error| error.kind());
            if !matches!(failure, None | Some(ErrorKind::WouldBlock | ErrorKind::Interrupted)) {
                link.hang_up();
            }
            true
        });
    }
}

fn read(stream: &mut TcpStream, link: &mut Link) -> io::Result<()> {
    let mut buffer = [0; 16 << 10];
    while link.has_room() {
        match stream.read(&mut buffer)? {
            0 => return Err(ErrorKind::UnexpectedEof.into()),
            count => link.receive(&buffer[..count]),
        }
    }
    Ok(())
}

fn write(stream: &mut TcpStream, link: &mut Link) -> io::Result<()> {
    while !link.outgoing().is_empty() {
        match stream.write(link.outgoing())? {
            0 => return Err(ErrorKind::WriteZero.into()),
            count => link.sent(count),
        }
    }
    Ok(())
}

fn connect(address: &str) -> io::Result<TcpStream> {
    let mut failure = io::Error::from(ErrorKind::AddrNotAvailable);
    for address in resolve(address)? {
        match TcpStream::connect_timeout(&address, CONNECTING) {
            Ok(stream) => return Ok(stream),
            // A refusal says most: the machine is there, and the game is not.
            Err(_) if failure.kind() == ErrorKind::ConnectionRefused => {}
            Err(error) => failure = error,
        }
    }
    Err(failure)
}

/// A name or an IP address, with or without a port.
fn resolve(address: &str) -> io::Result<Vec<SocketAddr>> {
    let (name, port) = split(address)?;
    let found = (name, port).to_socket_addrs();
    let unknown = |_| io::Error::other(format!("no machine called {name:?} can be found"));
    Ok(found.map_err(unknown)?.collect())
}

fn split(address: &str) -> io::Result<(&str, u16)> {
    let invalid = |why| io::Error::new(ErrorKind::InvalidInput, why);
    let address = address.trim();
    let (name, port) = match address.rsplit_once(':') {
        Some((name, port)) if !address.ends_with(']') && address.parse::<IpAddr>().is_err() => {
            (name, port.parse().map_err(|_| invalid("its port is not a number up to 65535"))?)
        }
        _ => (address, DEFAULT_PORT),
    };
    match name.trim_matches(['[', ']']) {
        "" => Err(invalid("the address names no machine")),
        name => Ok((name, port)),
    }
}

/// Which of this machine's `own` addresses friends are likeliest to reach, when it listens on `all`.
fn best_to_show(all: IpAddr, own: impl Iterator<Item = IpAddr>) -> IpAddr {
    let rank = |address: &IpAddr| match address {
        _ if address.is_loopback() => 4,
        IpAddr::V4(address) => match address.octets() {
            [169, 254, ..] => 3,
            // Containers' bridges are here, more often than homes are.
            [172, 16..32, ..] => 2,
            [192, 168, ..] => 0,
            _ => 1,
        },
        IpAddr::V6(address) if address.is_unicast_link_local() => 3,
        IpAddr::V6(_) => 1,
    };
    own.filter(|address| address.is_ipv4() == all.is_ipv4()).min_by_key(rank).unwrap_or(all)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_need_not_name_its_port() {
        for (address, name, port) in [
            (" localhost\n", "localhost", DEFAULT_PORT),
            ("localhost:7", "localhost", 7),
            ("127.0.0.1:0", "127.0.0.1", 0),
            ("::1", "::1", DEFAULT_PORT),
            ("[::1]", "::1", DEFAULT_PORT),
            ("[::1]:7", "::1", 7),
        ] {
            assert_eq!(split(address).unwrap(), (name, port));
        }
        for address in ["", ":7", "localhost:", "localhost:65536", "[]"] {
            assert!(split(address).is_err(), "{address}");
        }
    }

    #[test]
    fn friends_are_shown_the_address_on_the_home_network() {
        let shown = |own: &[&str]| {
            let own = own.iter().map(|address| address.parse().unwrap());
            best_to_show([0; 4].into(), own).to_string()
        };
        assert_eq!(shown(&["127.0.0.1", "::1", "172.17.0.1", "192.168.1.7"]), "192.168.1.7");
        assert_eq!(shown(&["127.0.0.1", "169.254.3.3", "172.17.0.1"]), "172.17.0.1");
        assert_eq!(shown(&["::1", "127.0.0.1"]), "127.0.0.1");
    }
}
