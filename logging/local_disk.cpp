#include "logging/local_disk.hpp"

#include <fmt/format.h>
#include <mntent.h>

#include <algorithm>
#include <array>
#include <memory>
#include <string>

#include "support/result.hpp"

namespace tandem {
namespace {

constexpr auto network_types = std::to_array<std::string_view>(
    {"afs", "beegfs", "ceph", "cifs", "coda", "fuse.ceph-fuse", "fuse.gcsfuse", "fuse.glusterfs", "fuse.gvfsd-fuse",
     "fuse.rclone", "fuse.s3fs", "fuse.sshfs", "gfs2", "gpfs", "lustre", "nfs", "nfs4", "ocfs2", "smb3"});

/// How a container or a virtual machine sees a folder of its host: Docker Desktop, Podman, WSL and the like.
constexpr auto shared_types =
    std::to_array<std::string_view>({"9p", "drvfs", "fakeowner", "fuse.grpcfuse", "fuse.osxfs", "fuse.vmhgfs-fuse",
                                     "grpcfuse", "prl_fs", "vboxsf", "virtiofs"});

/// That of the deepest mount above the file, and of the latest where one covers another.
std::string file_system_of(const std::filesystem::path& file, const std::filesystem::path& mounts) {
  const std::unique_ptr<FILE, int (*)(FILE*)> table{setmntent(mounts.c_str(), "r"), endmntent};
  if (!table) return {};
  std::string type;
  std::size_t deepest = 0;
  while (const mntent* mount = getmntent(table.get())) {
    const std::filesystem::path point = mount->mnt_dir;
    if (point.native().size() < deepest || std::ranges::mismatch(point, file).in1 != point.end()) continue;
    deepest = point.native().size();
    type = mount->mnt_type;
  }
  return type;
}

}  // namespace

void require_local_disk(const std::filesystem::path& file, const std::filesystem::path& mounts) {
  const std::string type = file_system_of(std::filesystem::weakly_canonical(std::filesystem::absolute(file)), mounts);
  if (std::ranges::count(shared_types, type) > 0) {
    throw Refusal{
        fmt::format("{}: this folder is shared from the host computer ({}), where the database could be damaged. In a "
                    "container, mount a volume for it: add -v my-study-data:{} to the command. Otherwise move the "
                    "study to a disk of this system.",
                    file.string(), type,
                    std::filesystem::weakly_canonical(std::filesystem::absolute(file)).parent_path().string())};
  }
  if (std::ranges::count(network_types, type) == 0) return;
  throw Refusal{
      fmt::format("{}: this is on a network file system ({}), where the database could be damaged. Move the study to "
                  "a disk of this computer, or make {} a symbolic link to a folder on one.",
                  file.string(), type, file.parent_path().string())};
}

}  // namespace tandem
