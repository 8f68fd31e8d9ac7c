import { Component, type ReactNode } from 'react';
import { Button } from '../../ui/Button';
import { useWords } from '../../ui/preferences';
import { Title } from './Title';
import { SHELL_WORDS } from './words';

interface Props {
  readonly path: string;
  readonly children: ReactNode;
}

/** Shows a way out in place of a screen that failed to load or to draw. */
export class SafetyNet extends Component<Props, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true };
  }

  override componentDidUpdate(before: Props): void {
    if (before.path !== this.props.path && this.state.hasFailed) this.setState({ hasFailed: false });
  }

  override render(): ReactNode {
    return this.state.hasFailed ? <Failure /> : this.props.children;
  }
}

function Failure(): ReactNode {
  const words = useWords(SHELL_WORDS);
  return (
    <main className="mishap card stack">
      <Title text={words.crashed} />
      <p role="alert">{words.crashedWhy}</p>
      <Button label={words.reload} tone="primary" onClick={() => location.reload()} />
    </main>
  );
}
