import { Component, type ReactNode } from 'react';

interface Props {
  /** When this changes after a failure, the children are tried again. */
  readonly attempt?: string;
  readonly fallback?: ReactNode;
  readonly onFailure?: () => void;
  readonly children: ReactNode;
}

/** Catches a part of the page that failed to load or to draw. */
export class SafetyNet extends Component<Props, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true };
  }

  override componentDidCatch(): void {
    this.props.onFailure?.();
  }

  override componentDidUpdate(before: Props): void {
    if (before.attempt !== this.props.attempt && this.state.hasFailed) this.setState({ hasFailed: false });
  }

  override render(): ReactNode {
    return this.state.hasFailed ? this.props.fallback : this.props.children;
  }
}
