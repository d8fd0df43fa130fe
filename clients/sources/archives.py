"""Checks a zip archive before it is unpacked."""

import io
import zipfile
import zlib

from ...faults import Fault, SetupError
from .files import MAX_BYTES, File


def check_archive(file: File) -> None:
    """XLSX, ODS and DOCX files are zip archives, and a small one can unpack to gigabytes."""
    try:
        with zipfile.ZipFile(io.BytesIO(file.content)) as archive:
            size = sum(member.file_size for member in archive.infolist())
            # The stated sizes may be false. Reading stops at them, and the checksums then fail.
            intact = size > MAX_BYTES or archive.testzip() is None
    except (zipfile.BadZipFile, RuntimeError, OSError, EOFError, ValueError, zlib.error):
        size = 0
        intact = False
    if not intact:
        problem = f"This is not a readable {file.suffix} file. It may be damaged, or have a password."
        raise SetupError(Fault(problem, "Save it again, without one.", file.place))
    if size > MAX_BYTES:
        problem = f"This unpacks to over {MAX_BYTES // 10**6} MB."
        raise SetupError(Fault(problem, "Split it into smaller files.", file.place))
