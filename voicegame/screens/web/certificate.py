"""The game's own certificate. A phone has to accept each new one, so it is kept for as long as it serves."""

import ssl
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from ipaddress import IPv4Address
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

LIFE = timedelta(days=800)  # Apple refuses any over 825 days
MARGIN = timedelta(days=2)  # for a phone whose clock differs


class Certificate:
    def __init__(self, path: Path) -> None:
        self.tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        self._path = path
        self._loaded: x509.Certificate | None = None

    def keep_valid(self, address: str) -> None:
        """See that `tls` is good for this address today. Raises OSError if a new one can't be written."""
        if not self._loaded:
            with suppress(OSError, ValueError):  # missing or damaged
                self._load()
        if not (self._loaded and _serves(self._loaded, address)):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            self._path.unlink(missing_ok=True)
            self._path.touch(mode=0o600, exist_ok=False)
            self._path.write_bytes(_new(address))
            self._load()

    def _load(self) -> None:
        self.tls.load_cert_chain(self._path, password="")  # with none, OpenSSL might ask at the terminal
        self._loaded = x509.load_pem_x509_certificate(self._path.read_bytes())


def _serves(certificate: x509.Certificate, address: str) -> bool:
    values = (extension.value for extension in certificate.extensions)
    names = [name for value in values if isinstance(value, x509.SubjectAlternativeName) for name in value]
    in_date = certificate.not_valid_before_utc <= datetime.now(UTC) <= certificate.not_valid_after_utc - MARGIN
    return in_date and x509.IPAddress(IPv4Address(address)) in names


def _new(address: str) -> bytes:
    """A private key and its certificate. That is no authority, so it can vouch for no other site."""
    key, start = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC) - MARGIN
    name = x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, "voicegame")])
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), x509.random_serial_number(), start, start + LIFE)
        .add_extension(x509.SubjectAlternativeName([x509.IPAddress(IPv4Address(address))]), critical=False)
        .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), critical=False)
        .add_extension(x509.BasicConstraints(ca=False, path_length=None), critical=True)
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    return private + certificate.public_bytes(pem)
