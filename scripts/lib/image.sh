# shellcheck shell=bash
# Makes an OCI image from the .deb and Debian's packages. It needs no registry, no container engine and no root.

# unpack_with_needs ROOT DEPENDS: unpacks these packages and all that they depend on, as if none were installed.
unpack_with_needs() {
  local archives=$1.archives package
  mkdir -p "$archives/partial"
  apt-get -qq -o Dir::State::Status=/dev/null -o "Dir::Cache=$archives" -o "Dir::Cache::Archives=$archives" \
    -o Debug::NoLocking=1 -o Acquire::Retries=3 -o "APT::Sandbox::User=$(id -un)" \
    satisfy -y --download-only --no-install-recommends "$2" >&2
  for package in "$archives"/*.deb; do dpkg-deb --fsys-tarfile "$package" | tar -x --keep-directory-symlink -C "$1"; done
}

# fill_root DEB ROOT: all of the package but the desktop window, whose OpenGL would be most of the image.
fill_root() {
  local libraries folder
  dpkg-deb --extract "$1" "$2"
  rm -f "$2/usr/bin/tandem-window"
  for folder in bin lib lib64 sbin; do mkdir -p "$2/usr/$folder" && ln -s "usr/$folder" "$2/$folder"; done
  mkdir debian && touch debian/control
  libraries=$(dpkg-shlibdeps -O --warnings=0 "$2/usr/bin/tandem")
  unpack_with_needs "$2" "${libraries#*=}, ca-certificates, coreutils, dash, fonts-liberation2, librsvg2-bin"

  # What the packages' own scripts would have done.
  cat "$2"/usr/share/ca-certificates/mozilla/*.crt >"$2/etc/ssl/certs/ca-certificates.crt"
  echo 'tandem:x:1000:1000::/tmp:/bin/sh' >"$2/etc/passwd"
  echo 'tandem:x:1000:' >"$2/etc/group"
  rm -rf "$2"/usr/share/{info,locale,man}
  mkdir -p "$2"/{dev,proc,study/data,tmp}
  chmod 1777 "$2/tmp"
}

# make_image DEB ARCHIVE
make_image() (
  local version image
  version=$(dpkg-deb --field "$1" Version)
  image=(--image "image:$version")
  work=$(mktemp -d)
  trap 'rm -rf "$work"' EXIT
  cd "$work" || exit
  fill_root "$1" "$work/root"
  # A new volume takes the owner of the folder that it is mounted on.
  tar -cf layer.tar --numeric-owner --owner=0 --group=0 --exclude=./study -C root .
  tar -rf layer.tar --numeric-owner --owner=1000 --group=1000 -C root ./study

  umoci init --layout image
  umoci new "${image[@]}"
  umoci raw add-layer "${image[@]}" layer.tar
  umoci config "${image[@]}" --config.user 1000:1000 --config.workingdir /study --config.entrypoint /usr/bin/tandem \
    --config.exposedports 8080/tcp --config.env PATH=/usr/bin --config.env HOME=/tmp --config.env LANG=C.UTF-8 \
    --config.env TANDEM_HOST=0.0.0.0 --config.env TANDEM_LINK_HOST=localhost
  umoci gc --layout image

  # `docker load` takes the image's name from one of these two, by how it stores images.
  jq --arg name "docker.io/library/tandem:$version" '.manifests[0].annotations["io.containerd.image.name"] = $name' \
    image/index.json >index.json
  mv index.json image/
  jq --arg name "tandem:$version" 'def file: "blobs/" + (.digest | sub(":"; "/"));
    [{Config: (.config | file), RepoTags: [$name], Layers: (.layers | map(file))}]' \
    "image/blobs/$(jq -r '.manifests[0].digest | sub(":"; "/")' image/index.json)" >image/manifest.json
  tar -cf "$2" -C image blobs index.json manifest.json oci-layout
)
