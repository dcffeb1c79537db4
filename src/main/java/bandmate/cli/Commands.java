package bandmate.cli;

import bandmate.cli.agents.EventCommand;
import bandmate.cli.agents.RunCommand;
import bandmate.cli.agents.StatusFeeds;
import bandmate.cli.lab.LevelsCommand;
import bandmate.cli.lab.OddsCommand;
import bandmate.cli.lab.RecordCommand;
import bandmate.cli.lab.SimulateCommand;
import bandmate.cli.lab.YearCommand;
import bandmate.cli.picker.PickCommand;
import bandmate.cli.setup.ConnectCommand;
import bandmate.cli.setup.DisconnectCommand;
import bandmate.cli.setup.DoctorCommand;
import bandmate.command.CommandTable;
import bandmate.command.HostAction;
import bandmate.command.HostCommand;
import bandmate.command.QuitCommand;
import bandmate.command.agents.ClearCommand;
import bandmate.command.agents.JumpCommand;
import bandmate.command.agents.OffCommand;
import bandmate.command.agents.OnCommand;
import bandmate.command.agents.RemoteCommand;
import bandmate.command.agents.StatusCommand;
import bandmate.command.pets.BallCommand;
import bandmate.command.pets.CardCommand;
import bandmate.command.pets.CreditsCommand;
import bandmate.command.pets.DexCommand;
import bandmate.command.pets.EvolveCommand;
import bandmate.command.pets.FetchCommand;
import bandmate.command.pets.HatchCommand;
import bandmate.command.pets.ListCommand;
import bandmate.command.pets.MoveCommand;
import bandmate.command.pets.PetCommand;
import bandmate.command.pets.TeamCommand;
import bandmate.command.pets.TouchCommand;
import bandmate.command.settings.AlertCommand;
import bandmate.command.settings.ConfigCommand;
import bandmate.command.settings.PlaceCommand;
import bandmate.command.settings.SetCommand;
import bandmate.command.settings.UnsetCommand;
import bandmate.pet.model.Cue;
import bandmate.settings.Place;
import java.util.List;

/** The table of every command. */
public final class Commands {
    public static final CommandTable ALL = new CommandTable(List.of(
            new CommandTable.Section(
                    "Start here",
                    true,
                    List.of(
                            new PetCommand(),
                            new PickCommand(),
                            new StatusCommand(new StatusFeeds()),
                            new JumpCommand(),
                            new AlertCommand(),
                            new OffCommand(),
                            new OnCommand())),
            new CommandTable.Section(
                    "Your pet",
                    true,
                    List.of(
                            new TouchCommand(Cue.POKE, "Poke the pet."),
                            new TouchCommand(Cue.STROKE, "Stroke it."),
                            new TouchCommand(Cue.FEED, "Give it a berry."),
                            new MoveCommand(),
                            new BallCommand(),
                            new CardCommand(),
                            new EvolveCommand(),
                            new TeamCommand(call -> PickCommand.pick(call, true)),
                            new HatchCommand())),
            new CommandTable.Section(
                    "Make it fit",
                    true,
                    List.of(
                            new PaneCommand(),
                            new HostCommand(HostAction.HIDE, "Hide the band in this session."),
                            new HostCommand(HostAction.SHOW, "Show it again, or restart it."),
                            new PlaceCommand(Place.PERCH),
                            new SetCommand(),
                            new ConnectCommand(),
                            new DoctorCommand(),
                            new QuitCommand())),
            new CommandTable.Section(
                    "More agents",
                    false,
                    List.of(new ClearCommand(), new RunCommand(), new RemoteCommand(), new DisconnectCommand())),
            new CommandTable.Section(
                    "More pets",
                    false,
                    List.of(new DexCommand(), new ListCommand(), new FetchCommand(), new CreditsCommand())),
            new CommandTable.Section(
                    "More setup",
                    false,
                    List.of(
                            new UnsetCommand(),
                            new PlaceCommand(Place.BAND),
                            new HostCommand(HostAction.SETUP, "Build and install the program."),
                            new CompletionCommand())),
            new CommandTable.Section(
                    "For scripts", false, List.of(new ConfigCommand(), new EventCommand(), new StreamCommand())),
            new CommandTable.Section(
                    "The lab",
                    false,
                    List.of(
                            new OddsCommand(),
                            new SimulateCommand(),
                            new RecordCommand(),
                            new LevelsCommand(),
                            new YearCommand())),
            new CommandTable.Section("", false, List.of(new WarmUpCommand()))));

    private Commands() {}
}
