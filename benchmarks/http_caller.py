"""Uploads a folder's files to a server on this machine, and waits for their jobs: http_caller.py PORT FOLDER"""

import sys
import time
from pathlib import Path

import httpx

FILES_PER_UPLOAD = 500

if __name__ == "__main__":
    port, folder = sys.argv[1:]
    files = [("files", (path.name, path.read_bytes())) for path in Path(folder).iterdir()]
    with httpx.Client(base_url=f"http://127.0.0.1:{port}/v1", timeout=600, trust_env=False) as api:
        parts = (files[start : start + FILES_PER_UPLOAD] for start in range(0, len(files), FILES_PER_UPLOAD))
        for job in [api.post("uploads", files=part).raise_for_status().json()["id"] for part in parts]:
            while not (status := api.get(f"jobs/{job}").json())["ended_at"]:
                time.sleep(0.1)
            if status["status"] != "done":
                sys.exit(f"the job failed: {status}")
