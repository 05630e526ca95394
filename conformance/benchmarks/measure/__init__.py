"""Times abikit beside LLVM, and on growing inputs."""
