package bandmate.rig;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A real sshd that is called "box", in a network of its own. The near home's {@code ssh} runs in a second one, joined to it. */
public final class SshMachine {
    /** The home of whoever logs in there. */
    public final Home far;

    private final Home near;
    private final Process nearNetwork;
    private final Process farNetwork;

    public SshMachine(Home near) throws IOException {
        Needs.processNamespaces();
        Needs.programs("ip", "nsenter", "ssh", "ssh-keygen");
        this.near = near;
        far = near.another("box");
        nearNetwork = newNetwork();
        farNetwork = newNetwork();
        inNetwork(
                nearNetwork,
                "ip link add near type veth peer name far netns " + farNetwork.pid()
                        + " && ip address add 192.0.2.1/24 dev near && ip link set near up");
        inNetwork(farNetwork, "ip address add 192.0.2.2/24 dev far && ip link set far up");
        near.run("sh", "-c", "for key in host user; do ssh-keygen -q -t ed25519 -N '' -f $key; done");
        configureClient();
        startServer();
    }

    private Process newNetwork() throws IOException {
        Process holder = near.start(near.builder("unshare", "--net", "sh", "-c", "echo; exec sleep 3600"));
        holder.getInputStream().read();
        return holder;
    }

    private void inNetwork(Process network, String script) {
        Home.Outcome outcome =
                near.run("nsenter", "--net", "-t", "" + network.pid(), "sh", "-c", "PATH=$PATH:/usr/sbin; " + script);
        assertThat(outcome.status()).as(outcome.err()).isZero();
    }

    /** The host "stranger" is the same machine with a key that is not known, and "locked" is it without the user's key. */
    private void configureClient() throws IOException {
        Files.writeString(
                near.folder.resolve("known_hosts"), "192.0.2.2 " + Files.readString(near.folder.resolve("host.pub")));
        Files.writeString(near.folder.resolve("ssh_config"), """
                Host box stranger locked
                HostName 192.0.2.2
                Host box stranger
                IdentityFile HOME/user
                LocalForward 127.0.0.1:7000 127.0.0.1:7001
                Host stranger
                HostKeyAlias stranger
                Host locked
                IdentityFile none
                Host *
                IdentityAgent none
                UserKnownHostsFile HOME/known_hosts
                """.replace("HOME", near.folder.toString()));
        near.addProgram(
                "ssh",
                "exec nsenter --net -t " + nearNetwork.pid() + " /usr/bin/ssh -F '" + near.folder
                        + "/ssh_config' \"$@\"");
    }

    private void startServer() throws IOException {
        Files.writeString(near.folder.resolve("sshd_config"), """
                HostKey NEAR/host
                AuthorizedKeysFile NEAR/user.pub
                PidFile none
                StrictModes no
                PermitUserRC no
                PermitRootLogin yes
                SetEnv HOME=FAR
                """.replace("NEAR", near.folder.toString())
                .replace("FAR", far.folder.toString()));
        near.start(near.builder(
                        "nsenter",
                        "--net",
                        "-t",
                        "" + farNetwork.pid(),
                        "unshare",
                        "--mount",
                        "sh",
                        "-c",
                        "mount -t tmpfs none /run && mkdir -m 755 /run/sshd && exec \"$0\" -D -e -f \"$PWD/sshd_config\"",
                        Needs.server("sshd").toString())
                .redirectError(near.folder.resolve("sshd.log").toFile()));
        Await.until(() -> {
            Home.Outcome login = near.run("env", "ssh", "box", "echo $HOME");
            assertThat(login.out())
                    .as(login.err() + Files.readString(near.folder.resolve("sshd.log")))
                    .isEqualTo(far.folder + "\n");
        });
    }

    /** Puts bandmate where its installer would, which is not on a login's PATH. */
    public SshMachine install() throws IOException {
        Files.createSymbolicLink(
                Files.createDirectories(far.folder.resolve(".local/bin")).resolve("bandmate"),
                Path.of(Home.launcher()));
        return this;
    }

    /** Packets are lost, and neither side is told. */
    public void cut() {
        inNetwork(farNetwork, "ip link set far down");
    }

    public void restore() {
        inNetwork(farNetwork, "ip link set far up");
    }

    /** The running {@code status --watch} processes there. */
    public List<ProcessHandle> watchers() {
        return Stream.of(requireNonNullElse(
                        far.runtime().resolve("pets").toFile().list(), new String[0]))
                .flatMap(entry -> ProcessHandle.of(Long.parseLong(entry.split("\\.", -1)[0])).stream())
                .toList();
    }

    /** The sockets on the near side, as lines of {@code ss}. */
    public List<String> nearSockets() {
        return near.run(
                        "nsenter",
                        "--net",
                        "-t",
                        "" + nearNetwork.pid(),
                        "ss",
                        "-Htn",
                        "state",
                        "listening",
                        "state",
                        "established")
                .out()
                .lines()
                .toList();
    }
}
