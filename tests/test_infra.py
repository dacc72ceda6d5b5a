"""What can be checked of infra/ without a container engine or a cluster."""

import json
import os
import subprocess

import kubernetes_validate
import pytest
import yaml

from scanmill import Client
from scanmill.workers.settings import Settings
from tests.deployment import query
from tests.servers import programs
from tests.support import ROOT, SAMPLES


def manifests(kind):
    documents = (yaml.safe_load_all(path.read_text()) for path in (ROOT / "infra/kubernetes").iterdir())
    return [document for file in documents for document in file if document["kind"] == kind]


def assert_are_settings(variables):
    ours = {name.removeprefix("SCANMILL_").lower(): value for name, value in variables.items() if "SCANMILL_" in name}
    assert Settings(**ours).model_fields_set >= set(ours) > set()


def test_the_compose_file_is_valid_and_publishes_one_port_on_loopback():
    command = [
        programs() / "docker-compose",
        "-f",
        ROOT / "infra/compose.yaml",
        "--profile",
        "*",
        "config",
        "--format",
        "json",
    ]
    services = json.loads(subprocess.check_output(command, env=os.environ | {"SCANMILL_PASSWORD": "x"}))["services"]
    assert [port["host_ip"] for service in services.values() for port in service.get("ports", [])] == ["127.0.0.1"]
    assert_are_settings(services["server"]["environment"])


@pytest.mark.parametrize("deployment", manifests("Deployment"), ids=lambda deployment: deployment["metadata"]["name"])
def test_the_deployments_fit_the_kubernetes_schema(deployment):
    assert kubernetes_validate.validate(deployment, kubernetes_validate.latest_version(), strict=True)


def test_the_config_map_holds_real_settings():
    [kustomization] = manifests("Kustomization")
    assert_are_settings(dict(literal.split("=") for literal in kustomization["configMapGenerator"][0]["literals"]))


def test_the_autoscalers_see_the_backlog(postgres):
    client = Client()
    queries = [scaler["spec"]["triggers"][0]["metadata"]["query"] for scaler in manifests("ScaledObject")]
    job = client.submit(SAMPLES)
    assert list(map(query, queries)) == [[(1,)]] * 2
    client.cancel(job)
    assert list(map(query, queries)) == [[(0,)]] * 2
