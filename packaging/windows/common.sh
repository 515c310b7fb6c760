# What the cross-building scripts share. They keep their work in TENGEN_WINDOWS_CACHE, and run
# TENGEN_JOBS compilers at once.
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
root=$(cd "$here/../.." && pwd)
cache=${TENGEN_WINDOWS_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/tengen-windows/$(. /etc/os-release && echo "$VERSION_CODENAME")}
prefix=$cache/prefix
jobs=${TENGEN_JOBS:-$(nproc)}
host=x86_64-w64-mingw32
export PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig PKG_CONFIG_PATH=

cross_options=(-G Ninja --toolchain "$here/toolchain.cmake" -DCMAKE_BUILD_TYPE=Release
  -DCMAKE_FIND_ROOT_PATH="$prefix")
qt_host_options=(-DQT_HOST_PATH=/usr -DQT_HOST_PATH_CMAKE_DIR="/usr/lib/$(gcc -print-multiarch)/cmake")
runtime_libraries=(/usr/lib/gcc/$host/*-posix/lib{gcc_s_seh-1,stdc++-6}.dll /usr/$host/lib/libwinpthread-1.dll)

# apt, with lists of its own for the sources that match this system's Debian packages.
apt_sources() {
  apt-get -qq -o Dir::Etc::SourceList="$cache/apt/sources.list" -o Dir::Etc::SourceParts="$cache/apt/parts" \
    -o Dir::State::Lists="$cache/apt/lists" -o Dir::Cache="$cache/apt" -o APT::Sandbox::User="$(id -un)" "$@"
}

# unpack PACKAGE: Debian's patched source in $cache/source/PACKAGE, and its notice in the prefix.
unpack() {
  local folder=$cache/source/$1 download=$cache/download/$1
  [[ -d $folder ]] && return
  mkdir -p "$cache"/apt/{lists/partial,parts} "$cache/source" "$download" "$prefix/share/licenses/$1"
  # shellcheck disable=SC2016 # apt fills these in
  apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Origin: Debian' |
    sort -u >"$cache/apt/sources.list"
  apt_sources update
  rm -rf "${download:?}"/*
  (cd "$download" && apt_sources source --download-only --only-source "$1")
  dpkg-source -q --no-check -x "$download"/*.dsc "$download/unpacked"
  cp "$download/unpacked/debian/copyright" "$prefix/share/licenses/$1/"
  dpkg-parsechangelog -l "$download/unpacked/debian/changelog" -S Version \
    >"$prefix/share/licenses/$1/debian-version"
  mv "$download/unpacked" "$folder"
}

# cmake_build NAME SOURCE [OPTION...]: builds into the prefix, going on from where it was stopped.
cmake_build() {
  local build=$cache/build/$1 source=$2
  shift 2
  [[ -f $build/build.ninja ]] ||
    cmake -S "$source" -B "$build" "${cross_options[@]}" -DCMAKE_INSTALL_PREFIX="$prefix" \
      -DBUILD_SHARED_LIBS=ON "$@"
  cmake --build "$build" --parallel "$jobs"
  cmake --install "$build" --strip
}

# once NAME: runs build_NAME, unless it has succeeded before.
once() {
  [[ -e $cache/done/$1 ]] && return
  echo "Building $1 for Windows. The log is $cache/$1.log"
  mkdir -p "$cache/done" "$cache/build" "$prefix"/{bin,include,lib/pkgconfig}
  ("build_$1") >"$cache/$1.log" 2>&1
  touch "$cache/done/$1"
}
