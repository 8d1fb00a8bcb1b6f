fn main() -> std::process::ExitCode {
    sandglass::cli::run()
}
