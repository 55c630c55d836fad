# The compiler, tools and libraries that ./run installs into .deps/env. The set solves together on Linux x86-64.
name: enfilade
channels: [conda-forge, nodefaults]
dependencies:
  - gxx=15.2.0
  - sysroot_linux-64=2.34
  - cmake=4.3.3
  - ninja=1.13.2
  - ccache=4.13.6
  - clang-tools=22.1.0  # from 22 on, clang-tidy skips system headers, which makes it seven times faster
  - clang-22=22.1.5  # the builtin headers that clang-tidy needs
  - shellcheck=0.11.0
  - patchelf=0.19.2
  - jolt-physics=5.5.0
  - glm=1.0.3
  - tomlplusplus=3.3.0
  - nlohmann_json=3.12.0
  - cli11=2.6.2
  - gtest=1.17.0
  - zstd=1.5.7
  - xxhash=0.8.3
  - zlib=1.3.2
  - sdl3=3.4.12
  - libiconv=1.18  # SDL needs it; scripts/licenses.md gives its version, and that of OpenAL Soft
  - imgui=1.92.8  # its TrueType rasteriser draws all text
  - epoxy=1.5.10
  - libgl-devel=1.7.0
  - libegl-devel=1.7.0
  - assimp=6.0.5
  - openal-soft=1.25.2
  - font-ttf-dejavu=2.37
  - libjpeg-turbo=3.2.0
  - libpng=1.6.59
  - indicators=2.3
  - xorg-libxtst=1.2.6  # with the next two, the tests press real keys at a known time
  - xorg-libx11=1.8.13
  - xorg-xorgproto=2025.1
  - libboost-headers=1.91.0  # Boost.Math, for the distributions in a study's report
