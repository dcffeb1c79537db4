package bandmate.agent.model;

import java.util.Set;

/**
 * Which agent this is, wherever it runs and whatever it does.
 *
 * @param id differs from every other agent's, even when two processes have the same session open
 * @param session the id that its program gives the conversation, or empty
 * @param program the name of its {@link Adapter}, or empty
 * @param formerIds the ids and sessions that it had before a /clear, a /branch or a move to the background
 */
public record Identity(String id, String session, String program, Set<String> formerIds) {
    boolean matches(String idOrSession) {
        return idOrSession.equals(id)
                || formerIds.contains(idOrSession)
                || (!session.isEmpty() && idOrSession.equals(session));
    }
}
