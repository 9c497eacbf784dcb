"""What keeps the site on a device, and tells its editions apart."""

import hashlib
import json
from pathlib import Path
from urllib.parse import quote

from playa_lib.classroom.site.parts import Files

# Each page holds this, until its edition is known.
EDITION = "EDITION-OF-THIS-SITE"
_TEMPLATES = Path(__file__).with_name("templates")
_LITES_WORKER = "lite/service-worker.js"
_MANIFEST = {
    "name": "Playa",
    "start_url": "./",
    "display": "standalone",
    "background_color": "#fdf7e7",
    "icons": [{"src": "icon.png", "sizes": "512x512", "type": "image/png"}],
}


def as_an_edition(files: Files) -> Files:
    """With a service worker that keeps all but the PDFs. A page knows which edition it is of."""
    files = files | {
        "manifest.webmanifest": json.dumps(_MANIFEST).encode(),
        "icon.png": (_TEMPLATES / "icon.png").read_bytes(),
        # JupyterLite may register its worker itself, and then that one answers for its folder.
        _LITES_WORKER: (_TEMPLATES / "from_cache.js").read_bytes() + files[_LITES_WORKER],
    }
    name = _digest(json.dumps(_digests(files)).encode())
    stamp = EDITION.encode(), name.encode()
    files |= {each: files[each].replace(*stamp) for each in files if each.endswith(".html")}
    files["edition.json"] = json.dumps(name).encode()
    kept = {each: digest for each, digest in _digests(files).items() if not each.endswith(".pdf")}
    listing = f"const edition = {json.dumps({'name': name, 'files': kept})};\n"
    return files | {"offline.js": listing.encode() + (_TEMPLATES / "offline.js").read_bytes()}


def _digests(files: Files) -> dict[str, str]:
    return {quote(name, safe="/@+"): _digest(data) for name, data in sorted(files.items())}


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]
