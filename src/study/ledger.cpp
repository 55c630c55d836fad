#include "study/ledger.hpp"

#include <cerrno>
#include <csignal>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace enfilade {

Result<Ledger> Ledger::open(const std::filesystem::path& file) {
    // A limit on the size of files must be an error that can be shown, and not the end of the process.
    std::signal(SIGXFSZ, SIG_IGN);
    const int descriptor = ::open(file.c_str(), O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0666);
    const int number = errno;
    Ledger ledger(file, descriptor);
    if (descriptor < 0) {
        return ledger.failure(number);
    }
    if (flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        return Error{file.string() + ": another run is writing to it"};
    }
    // A new file's name is only safe once its folder is synced too.
    if (const int folder = ::open(file.parent_path().c_str(), O_RDONLY | O_CLOEXEC); folder >= 0) {
        fsync(folder);
        close(folder);
    }
    return ledger;
}

Ledger::Ledger(Ledger&& other) noexcept
    : file_(std::move(other.file_)), descriptor_(std::exchange(other.descriptor_, -1)) {}

Ledger& Ledger::operator=(Ledger&& other) noexcept {
    std::swap(file_, other.file_);
    std::swap(descriptor_, other.descriptor_);
    return *this;
}

Ledger::~Ledger() {
    if (descriptor_ >= 0) {
        close(descriptor_);
    }
}

Error Ledger::failure(int number) const {
    return {file_.string() + ": cannot write it: " + std::generic_category().message(number)};
}

Result<> Ledger::append(std::string_view line) {
    // Rows that are written to a file with no name are lost without a word from the system.
    struct stat own{};
    struct stat named{};
    if (fstat(descriptor_, &own) != 0 || stat(file_.c_str(), &named) != 0 || own.st_ino != named.st_ino) {
        return Error{file_.string() + ": cannot write it: it has been moved, replaced or deleted"};
    }
    int number = 0;
    while (!line.empty() && number == 0) {
        if (const ssize_t written = write(descriptor_, line.data(), line.size()); written >= 0) {
            line.remove_prefix(static_cast<std::size_t>(written));
        } else if (errno != EINTR) {
            number = errno;
        }
    }
    if (number == 0 && fsync(descriptor_) == 0) {
        return {};
    }
    const Error error = failure(number != 0 ? number : errno);
    static_cast<void>(cut_to(static_cast<std::size_t>(own.st_size)));
    return error;
}

Result<> Ledger::cut_to(std::size_t size) {
    return ftruncate(descriptor_, static_cast<off_t>(size)) == 0 && fsync(descriptor_) == 0 ? Result<>()
                                                                                            : failure(errno);
}

}  // namespace enfilade
