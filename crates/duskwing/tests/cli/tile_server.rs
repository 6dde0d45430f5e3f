//! A tile server on this machine, which misbehaves on request.

use std::io::{BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;

pub(crate) enum Reply {
    Whole(Vec<u8>),
    /// Promises all of these bytes, and sends half.
    CutOff(Vec<u8>),
    Status(u16),
    HangUp,
}

pub(crate) struct TileServer {
    pub address: String,
    requests: Arc<Mutex<Vec<String>>>,
}

impl TileServer {
    /// `answer` is given each request's path, and how many came before it.
    pub(crate) fn start(answer: impl Fn(&str, usize) -> Reply + Send + 'static) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = format!("http://{}", listener.local_addr().unwrap());
        let requests = Arc::new(Mutex::new(Vec::new()));
        let log = Arc::clone(&requests);
        thread::spawn(move || {
            for (count, mut client) in listener.incoming().map(Result::unwrap).enumerate() {
                let path = read_path(&client);
                let reply = answer(&path, count);
                log.lock().unwrap().push(path);
                let (status, body, share) = match reply {
                    Reply::Whole(body) => (200, body, 1),
                    Reply::CutOff(body) => (200, body, 2),
                    Reply::Status(status) => (status, Vec::new(), 1),
                    Reply::HangUp => continue,
                };
                let head = format!(
                    "HTTP/1.1 {status} X\r\nConnection: close\r\nContent-Length: {}\r\n\r\n",
                    body.len()
                );
                client.write_all(&[head.as_bytes(), &body[..body.len() / share]].concat()).unwrap();
            }
        });
        Self { address, requests }
    }

    /// The paths that were asked for since the last call, sorted.
    pub(crate) fn requests(&self) -> Vec<String> {
        let mut paths = std::mem::take(&mut *self.requests.lock().unwrap());
        paths.sort();
        paths
    }
}

fn read_path(client: &TcpStream) -> String {
    let lines = BufReader::new(client).lines().map(Result::unwrap);
    let head: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
    head[0].split(' ').nth(1).unwrap().to_owned()
}
