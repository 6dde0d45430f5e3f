//! Downloading a tile, with patience and a progress bar.

use std::io::Read;
use std::thread;
use std::time::Duration;

use anyhow::{Result, anyhow, ensure};
use duskwing_import::elevation::Tile;
use indicatif::{MultiProgress, ProgressBar, ProgressFinish, ProgressStyle};
use ureq::Agent;
use ureq::http::{StatusCode, Uri};
use ureq::tls::TlsConfig;

/// The pause before each attempt after the first.
const PAUSES: [Duration; 3] =
    [Duration::from_millis(250), Duration::from_millis(750), Duration::from_secs(2)];
/// How long the server may be silent. A slow line may take as long as it needs.
const PATIENCE: Duration = Duration::from_secs(15);
/// A tile that did not compress at all would be smaller.
const MAX_REPLY_BYTES: u64 = 32 << 20;
const BAR: &str = "{prefix} {wide_bar} {bytes} of {total_bytes}, {eta} left";

pub(super) struct Server {
    address: String,
    agent: Agent,
    bars: MultiProgress,
}

/// A base address, from an option's text.
pub(super) fn address(text: &str) -> Result<String> {
    let is_web = |uri: Uri| matches!(uri.scheme_str(), Some("http" | "https"));
    ensure!(text.parse().is_ok_and(is_web), "give an address that starts with https:// or http://");
    Ok(text.trim_end_matches('/').to_owned())
}

impl Server {
    /// Nothing is sent until a tile is fetched.
    pub(super) fn new(address: &str) -> Self {
        let settings = Agent::config_builder()
            .tls_config(tls())
            .user_agent(concat!("duskwing/", env!("CARGO_PKG_VERSION")))
            .timeout_resolve(Some(PATIENCE))
            .timeout_connect(Some(PATIENCE))
            .timeout_recv_response(Some(PATIENCE))
            .timeout_per_read(Some(PATIENCE));
        Self {
            address: address.to_owned(),
            agent: settings.build().new_agent(),
            bars: MultiProgress::new(),
        }
    }

    pub(super) fn address(&self) -> &str {
        &self.address
    }

    /// A reply that `accept` has taken, or nothing if the server has no such tile.
    pub(super) fn fetch(
        &self,
        tile: Tile,
        accept: impl Fn(&[u8]) -> Result<()>,
    ) -> Result<Option<Vec<u8>>> {
        let url = format!("{}/{}/{tile}.hgt.gz", self.address, tile.band());
        let mut pauses = PAUSES.into_iter();
        loop {
            let error =
                match self.download(tile, &url).and_then(|reply| accept(&reply).map(|()| reply)) {
                    Ok(reply) => return Ok(Some(reply)),
                    Err(error) => error,
                };
            let status = match error.downcast_ref() {
                Some(&ureq::Error::StatusCode(code)) => StatusCode::from_u16(code).ok(),
                _ => None,
            };
            if status == Some(StatusCode::NOT_FOUND) {
                return Ok(None);
            }
            match pauses.next().filter(|_| status.is_none_or(may_pass)) {
                Some(pause) => thread::sleep(pause),
                None => {
                    return Err(anyhow!(
                        "cannot download {url}: {error}; check your connection and --earth-url, then run this again"
                    ));
                }
            }
        }
    }

    fn download(&self, tile: Tile, url: &str) -> Result<Vec<u8>> {
        let bar = ProgressBar::no_length()
            .with_style(ProgressStyle::with_template(BAR)?)
            .with_prefix(tile.to_string())
            .with_finish(ProgressFinish::AndClear);
        let bar = self.bars.add(bar);
        bar.tick();
        let body = self.agent.get(url).call()?.into_body();
        if let Some(length) = body.content_length() {
            bar.set_length(length);
        }
        let mut reply = Vec::new();
        bar.wrap_read(body.into_with_config().limit(MAX_REPLY_BYTES).reader())
            .read_to_end(&mut reply)?;
        Ok(reply)
    }
}

/// Whether asking again could get another answer.
fn may_pass(status: StatusCode) -> bool {
    status.is_server_error()
        || [StatusCode::REQUEST_TIMEOUT, StatusCode::TOO_MANY_REQUESTS].contains(&status)
}

#[cfg(not(any(windows, target_os = "macos")))]
fn tls() -> TlsConfig {
    #[expect(deprecated, reason = "tiles are no secret, and the other provider is slow to build")]
    let cryptography = rustls::crypto::ring::default_provider();
    TlsConfig::builder().unversioned_rustls_crypto_provider(cryptography.into()).build()
}

#[cfg(any(windows, target_os = "macos"))]
fn tls() -> TlsConfig {
    use ureq::tls::{RootCerts, TlsProvider};

    TlsConfig::builder()
        .provider(TlsProvider::NativeTls)
        .root_certs(RootCerts::PlatformVerifier)
        .build()
}
