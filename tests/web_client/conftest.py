import pytest
from programs import Server, Service


@pytest.fixture
def started():
    """Programs that must stop cleanly when the test ends."""
    programs = []
    yield programs
    try:
        for program in reversed(programs):
            program.stop()
    finally:
        for program in programs:
            program.process.kill()


@pytest.fixture
def serve(started, tmp_path):
    def start(*flags):
        started.append(Server(tmp_path, *flags))
        return started[-1]

    return start


@pytest.fixture
def service(started, tmp_path):
    def start(role, *flags):
        started.append(Service(tmp_path, role, *flags))
        return started[-1]

    return start


@pytest.fixture
def server(serve):
    return serve()
