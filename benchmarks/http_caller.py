"""Has a server on this machine read some files: http_caller.py upload|read PORT FILE..."""

import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx

if __name__ == "__main__":
    call, port, *paths = sys.argv[1:]
    files = [(Path(path).name, Path(path).read_bytes()) for path in paths]
    with httpx.Client(base_url=f"http://127.0.0.1:{port}/v1", timeout=60, trust_env=False) as api:
        if call == "read":
            with ThreadPoolExecutor(2) as threads:
                list(threads.map(lambda file: api.post("read", files={"file": file}).raise_for_status(), files))
        else:
            job = api.post("uploads", files=[("files", file) for file in files]).raise_for_status().json()
            while not api.get(f"jobs/{job['id']}").json()["ended_at"]:
                time.sleep(0.2)
