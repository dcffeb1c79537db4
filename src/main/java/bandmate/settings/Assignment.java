package bandmate.settings;

import bandmate.agent.model.Agent;
import bandmate.agent.model.Location;
import bandmate.agent.programs.run.RunAdapter;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.function.Function;

/** Which agent has which member of the team. An agent that has none shows its project's pet, or else the usual one. */
public record Assignment(Map<String, String> agentByMember) {
    public static final Assignment NONE = new Assignment(Map.of());

    public Optional<String> memberOf(Agent agent) {
        return agentByMember.entrySet().stream()
                .filter(held -> held.getValue().equals(agent.id()))
                .map(Map.Entry::getKey)
                .findFirst();
    }

    /** A command under {@code run} comes and goes too quickly to hold a member. */
    public static boolean isSession(Agent agent) {
        return !agent.session().isEmpty()
                && !agent.isPlaceholder()
                && !agent.program().equals(RunAdapter.NAME);
    }

    /** This assignment, except that these members stay out of sight. */
    public Assignment without(Collection<String> members) {
        Map<String, String> rest = new TreeMap<>(agentByMember);
        rest.keySet().removeAll(members);
        return new Assignment(rest);
    }

    public boolean includes(Assignment other) {
        return agentByMember.entrySet().containsAll(other.agentByMember.entrySet());
    }

    /**
     * Gives members to the agents that have none, and frees those of agents that have gone. Every process gets the same result.
     *
     * @param slotOf says whether an agent's project has a pet of its own
     */
    public Assignment next(List<Agent> agents, Team team, Function<Agent, PetSlot> slotOf) {
        if (!team.hasOthers()) {
            return NONE;
        }
        List<String> free = new ArrayList<>(team.members());
        List<Agent> unserved = new ArrayList<>();
        for (Agent agent : agents) {
            if (slotOf.apply(agent) instanceof PetSlot.Project project) {
                Optional.ofNullable(team.petByProject().get(project.folder()))
                        .flatMap(team::memberWithId)
                        .ifPresent(free::remove);
            } else if (isSession(agent)) {
                unserved.add(agent);
            }
        }

        // The rules are in order of precedence, and each is tried for every agent before the next.
        List<BiPredicate<Agent, String>> rules = List.of(
                (agent, member) -> agent.id().equals(agentByMember.get(member)),
                (agent, member) ->
                        agent.identity().formerIds().contains(agentByMember.getOrDefault(member, agent.id())),
                (agent, member) -> member.equals(team.memberByProject().get(projectKeyOf(agent))),
                (agent, member) -> true);
        free.sort(Comparator.comparing(
                member -> Collections.frequency(team.memberByProject().values(), member)));
        Map<String, String> next = new TreeMap<>();
        for (BiPredicate<Agent, String> rule : rules) {
            for (Agent agent : List.copyOf(unserved)) {
                free.stream()
                        .filter(member -> rule.test(agent, member))
                        .findFirst()
                        .ifPresent(member -> {
                            next.put(member, agent.id());
                            free.remove(member);
                            unserved.remove(agent);
                        });
            }
        }
        return new Assignment(next);
    }

    /** The members of the projects for which the team remembers none. */
    public Map<String, String> newProjects(List<Agent> agents, Team team) {
        Map<String, String> members = new LinkedHashMap<>();
        for (Agent agent : agents) {
            String project = projectKeyOf(agent);
            String remembered = team.memberByProject().get(project);
            if (!project.isEmpty() && (remembered == null || !team.members().contains(remembered))) {
                memberOf(agent).ifPresent(member -> members.putIfAbsent(project, member));
            }
        }
        return members;
    }

    private static String projectKeyOf(Agent agent) {
        Location location = agent.location();
        return (location.isRemote() ? location.machine() + ":" : "") + location.shownFolder();
    }
}
