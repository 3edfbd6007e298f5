//! Linux: the protocol that PulseAudio and PipeWire both serve, which needs no system library.

use std::{
    io::{self, BufReader},
    os::unix::net::UnixStream,
    path::Path,
    time::Duration,
};

use pulseaudio::protocol::{self, Command, stream};
use rustix::net::sockopt::set_socket_passcred;

use super::{Failure, SharedSynth};

const COOKIE_LENGTH: usize = 256;
const RATE: u32 = 48_000;
const BYTES_A_SAMPLE: u32 = 2;
const BYTES_A_MILLISECOND: u32 = RATE / 1000 * BYTES_A_SAMPLE;

pub fn play_until_resting(synth: &SharedSynth) -> Result<(), Failure> {
    let path = pulseaudio::socket_path_from_env().ok_or("no sound server")?;
    let mut server = BufReader::new(connect(&path)?);

    let mut cookie = pulseaudio::cookie_path_from_env()
        .and_then(|path| std::fs::read(path).ok())
        .unwrap_or_default();
    // A server that trusts our user, as PipeWire does, checks only the cookie's length.
    cookie.resize(COOKIE_LENGTH, 0);
    let auth = protocol::AuthParams {
        version: protocol::MAX_VERSION,
        supports_shm: false,
        supports_memfd: false,
        cookie,
    };
    let reply: protocol::AuthReply = call(&mut server, protocol::MAX_VERSION, Command::Auth(auth))?;
    let version = reply.version.min(protocol::MAX_VERSION);

    let mut names = protocol::Props::new();
    names.set(protocol::Prop::ApplicationName, c"2048");
    names.set(protocol::Prop::MediaName, c"Sound effects");
    call::<protocol::SetClientNameReply>(
        &mut server,
        version,
        Command::SetClientName(names.clone()),
    )?;
    let stream: protocol::CreatePlaybackStreamReply =
        call(&mut server, version, Command::CreatePlaybackStream(stream_params(names)))?;

    // The server sets the pace, by asking for bytes as its buffer drains.
    let mut wanted = stream.requested_bytes;
    while !synth.lock().is_resting() {
        if wanted > 0 {
            let mut synth = synth.lock();
            let samples = (0..wanted / BYTES_A_SAMPLE)
                .map(|_| (synth.sample(RATE) * f32::from(i16::MAX)) as i16);
            let bytes: Vec<u8> = samples.flat_map(i16::to_le_bytes).collect();
            // The write may block, and the window must not wait for it.
            drop(synth);
            protocol::write_memblock(server.get_mut(), stream.channel, &bytes, 0)?;
        }
        wanted = match protocol::read_command_message(&mut server, version)?.1 {
            Command::Request(request) => request.length,
            _ => 0,
        };
    }
    Ok(())
}

fn connect(path: &Path) -> io::Result<UnixStream> {
    let socket = UnixStream::connect(path)?;
    socket.set_read_timeout(Some(Duration::from_secs(5)))?;
    // With no cookie, PulseAudio goes by the user that the kernel names in our first message.
    // The server asks for that too, but may do so only after we have written.
    set_socket_passcred(&socket, true)?;
    Ok(socket)
}

fn call<Reply: protocol::CommandReply>(
    server: &mut BufReader<UnixStream>,
    version: u16,
    command: Command,
) -> Result<Reply, Failure> {
    protocol::write_command_message(server.get_mut(), 0, &command, version)?;
    Ok(protocol::read_reply_message(server, version)?.1)
}

fn stream_params(props: protocol::Props) -> protocol::PlaybackStreamParams {
    protocol::PlaybackStreamParams {
        sample_spec: protocol::SampleSpec {
            format: protocol::SampleFormat::S16Le,
            channels: 1,
            sample_rate: RATE,
        },
        channel_map: protocol::ChannelMap::mono(),
        // Setting a volume or a device would override the player's choice in the system's mixer.
        cvolume: None,
        sink_name: None,
        buffer_attr: stream::BufferAttr {
            target_length: 50 * BYTES_A_MILLISECOND,
            ..Default::default()
        },
        flags: stream::StreamFlags { adjust_latency: true, ..Default::default() },
        props,
        ..Default::default()
    }
}

#[cfg(test)]
mod tests {
    use std::{
        io::{IoSliceMut, Write},
        mem::MaybeUninit,
        os::unix::net::UnixListener,
    };

    use game2048_testkit::Home;
    use rustix::net::{RecvAncillaryBuffer, RecvAncillaryMessage, RecvFlags, recvmsg};

    use super::*;

    #[test]
    fn a_server_that_is_slow_to_ask_still_hears_who_we_are() {
        let home = Home::new();
        let listener = UnixListener::bind(home.path("socket")).unwrap();
        let mut client = connect(&home.path("socket")).unwrap();
        let (server, _) = listener.accept().unwrap();
        client.write_all(b"!").unwrap();
        set_socket_passcred(&server, true).unwrap();

        let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmCredentials(1))];
        let mut attached = RecvAncillaryBuffer::new(&mut space);
        recvmsg(&server, &mut [IoSliceMut::new(&mut [0])], &mut attached, RecvFlags::empty())
            .unwrap();
        let Some(RecvAncillaryMessage::ScmCredentials(sender)) = attached.drain().next() else {
            panic!("the message names no sender");
        };
        assert_eq!(sender.uid, rustix::process::getuid());
    }
}
