//! A passphrase's key: PBKDF2 and AES-GCM, from the browser's WebCrypto.

use crate::browser::js_problem;
use engine::{Problem, Result};
use js_sys::{Array, JsString, Promise, Uint8Array};
use leptos::prelude::window;
use serde::{Deserialize, Serialize};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{AesDerivedKeyParams, AesGcmParams, CryptoKey, Pbkdf2Params, SubtleCrypto};

/// OWASP's figure for PBKDF2 with SHA-256.
const ROUNDS: u32 = 600_000;
const SALT_BYTES: usize = 16;
const NONCE_BYTES: u32 = 12;

/// What is stored in the open, so that a passphrase gives the same key again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lock {
    salt: Vec<u8>,
    rounds: u32,
    /// An empty message, sealed. It tells a wrong passphrase from damaged data.
    proof: Vec<u8>,
}

/// The key cannot be extracted, and is never stored.
#[derive(Clone)]
pub struct Cipher {
    key: CryptoKey,
    pub lock: Lock,
}

fn subtle() -> Result<SubtleCrypto> {
    let subtle = window().crypto().ok().map(|crypto| crypto.subtle());
    subtle.filter(|subtle| !subtle.is_undefined()).ok_or(Problem::NoEncryption)
}

fn random(count: usize) -> Result<Vec<u8>> {
    let mut bytes = vec![0; count];
    let filled =
        window().crypto().and_then(|crypto| crypto.get_random_values_with_u8_array(&mut bytes));
    filled.map(|_| bytes).map_err(js_problem)
}

async fn settled(promise: std::result::Result<Promise, JsValue>) -> Result<JsValue> {
    JsFuture::from(promise.map_err(js_problem)?).await.map_err(js_problem)
}

/// A blob is sealed with its name, so that it cannot stand in for another.
fn mode(nonce: &Uint8Array, name: &str) -> AesGcmParams {
    let mode = AesGcmParams::new("AES-GCM", nonce);
    mode.set_additional_data(&Uint8Array::from(name.as_bytes()));
    mode
}

impl Cipher {
    /// It is not on a plain-http site.
    pub fn is_available() -> bool {
        subtle().is_ok()
    }

    pub async fn new(passphrase: &str) -> Result<Self> {
        let lock = Lock { salt: random(SALT_BYTES)?, rounds: ROUNDS, proof: Vec::new() };
        let mut cipher = Self::derive(passphrase, lock).await?;
        cipher.lock.proof = cipher.seal("", &Uint8Array::new_with_length(0)).await?.to_vec();
        Ok(cipher)
    }

    pub async fn unlock(passphrase: &str, lock: Lock) -> Result<Self> {
        let cipher = Self::derive(passphrase, lock).await?;
        let proved = cipher.open("", &cipher.lock.proof.as_slice().into()).await;
        proved.map(|_| cipher).map_err(|_| Problem::WrongPassphrase)
    }

    async fn derive(passphrase: &str, lock: Lock) -> Result<Self> {
        let words = |words: &[&str]| words.iter().copied().map(JsValue::from).collect::<Array>();
        // Keyboards differ in how they write an accent or a full-width letter.
        let passphrase = String::from(JsString::from(passphrase).normalize("NFKC"));
        let (subtle, secret) = (subtle()?, Uint8Array::from(passphrase.as_bytes()));
        let secret =
            subtle.import_key_with_str("raw", &secret, "PBKDF2", false, &words(&["deriveKey"]));
        let salt = Uint8Array::from(lock.salt.as_slice());
        let key = subtle.derive_key_with_object_and_object(
            &Pbkdf2Params::new("PBKDF2", &"SHA-256".into(), lock.rounds, &salt),
            settled(secret).await?.unchecked_ref(),
            &AesDerivedKeyParams::new("AES-GCM", 256),
            false,
            &words(&["encrypt", "decrypt"]),
        );
        Ok(Self { key: settled(key).await?.unchecked_into(), lock })
    }

    /// A fresh nonce, and then the ciphertext.
    pub async fn seal(&self, name: &str, blob: &Uint8Array) -> Result<Uint8Array> {
        let nonce = Uint8Array::from(random(NONCE_BYTES as usize)?.as_slice());
        let sealed =
            subtle()?.encrypt_with_object_and_buffer_source(&mode(&nonce, name), &self.key, blob);
        let sealed = Uint8Array::new(&settled(sealed).await?);
        let whole = Uint8Array::new_with_length(NONCE_BYTES + sealed.length());
        whole.set(&nonce, 0);
        whole.set(&sealed, NONCE_BYTES);
        Ok(whole)
    }

    pub async fn open(&self, name: &str, whole: &Uint8Array) -> Result<Uint8Array> {
        let (nonce, sealed) =
            (whole.subarray(0, NONCE_BYTES), whole.subarray(NONCE_BYTES, whole.length()));
        let blob = subtle()?.decrypt_with_object_and_buffer_source(
            &mode(&nonce, name),
            &self.key,
            &sealed,
        );
        Ok(Uint8Array::new(&settled(blob).await.map_err(|_| Problem::StoredUnreadable)?))
    }
}
