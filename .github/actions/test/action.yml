name: Test
description: Builds Brink and runs every test, as on a machine without conda.

runs:
  using: composite
  steps:
    - uses: actions/setup-node@v4
      with:
        node-version: 22
    - uses: actions/setup-java@v4
      with:
        distribution: temurin
        java-version: 17
    # GitHub's Linux image comes with conda. Without it, the build takes the route that most people's machines do.
    - run: for program in $(type -aP conda mamba micromamba); do sudo rm -f "$program"; done
      shell: bash
    - run: npm test
      shell: bash
